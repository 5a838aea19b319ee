#include "ui/window/explore/move_page.h"

#include "core/cases/classic.h"
#include "core/scenario/rules.h"
#include "ui/paint/portion_painter.h"
#include "ui/picture/maps.h"
#include "ui/text/headings.h"
#include "ui/text/rules_text.h"
#include "ui/text/tr.h"
#include "ui/text/wording.h"
#include "ui/window/explore/board_tools.h"
#include "ui/window/explore/inspector.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/labels.h"

#include <QLabel>
#include <QPainter>

namespace knightfall {
namespace {

/// A title, a knight's sum and a note fit in this height.
constexpr int leastRoomForSum = 200;

QString ruleOf(const Picture& picture)
{
    if (asClassic(picture.scenario()) && picture.view.map == Map::Position && !picture.countsPaths())
        return tr("Every square passes an eighth of its chance along each of the knight's eight moves. What "
                  "lands outside is lost.");
    return problemText(picture);
}

QString hintFor(Tool tool, const Picture& picture)
{
    if (picture.view.matrix)
        return tr("Point at an entry of the matrix to see its two squares.");
    if (tool == Tool::Hole)
        return holesBlock(picture.scenario().edge)
                   ? tr("Click or drag to build walls. Click a wall to remove it.")
                   : tr("Click or drag to make holes. Click a hole to fill it again.");
    if (tool == Tool::Trap)
        return tr("Click or drag to make traps, which lose the piece under every edge rule. Click a trap to "
                  "remove it.");
    if (tool == Tool::Goal)
        return tr("Click or drag to make goals, on which a walk ends. Click a goal to remove it.");
    if (tool == Tool::Jump)
        return tr("Drag from one square to another: a move that lands on the first then ends on the second. "
                  "Click an arrow's dot to remove it.");
    if (tool == Tool::OwnMoves)
        return tr("Click a square to choose the moves that the piece makes from there.");
    if (tool == Tool::SeveralStarts)
        return tr(
            "Click or drag to add starts, among which one is drawn at random. Click a start to remove it.");
    QString click = tr("Click a square to start there. Point at one to see its sum.");
    if (!dependsOnMove(picture.view, picture.scenario()))
        return click;
    const bool drains = !picture.frame.history->peakLost().isZero();
    return click + '\n' +
           (drains ? tr("Drag the slider to watch the board drain.")
                   : tr("Drag the slider to watch the walk spread."));
}

} // namespace

class MovePage::LedgerView : public QWidget {
public:
    explicit LedgerView(QWidget* parent) : QWidget(parent)
    {
        setAccessibleName(knightfall::tr("What the move did"));
    }

    /// Returns the height that the ledger needs, which is the same at every move.
    int showLedger(const WalkView& view)
    {
        const Pictures& pictures = view.pictures();
        m_ledger = ledgerOf(*pictures.main);
        if (view.progress() < 1 && view.isCurrent() && !m_ledger.lines.empty())
            m_ledger.title = titleUnderWay(m_ledger, view.move());
        m_ledger.title = aboutMainWalk(pictures, m_ledger.title);
        m_options = pictures.main->view;
        QStringList lines;
        for (const Portion& line : m_ledger.lines)
            lines.push_back(line.text + ' ' + line.name);
        setAccessibleDescription(lines.join(", "));
        update();
        const History& history = *pictures.main->frame.history;
        const int mostLines = history.peakLost().isZero() || history.peakReached().isZero() ? 3 : 4;
        return m_ledger.lines.empty() ? 0 : qRound(ledgerHeight(mostLines));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintLedger(painter, m_ledger, Style(m_options, 1, palette()).colors(), rect());
    }

private:
    Ledger m_ledger;
    ViewOptions m_options;
};

MovePage::MovePage(const Inspector& inspector, const BoardTools& tools, QWidget* sum)
    : m_inspector(inspector), m_tools(tools), m_ledger(new LedgerView(this)),
      m_rule(muted(paragraph("Rule"))), m_hint(paragraph("Hint")), m_sum(sum)
{
    for (QWidget* part : std::initializer_list<QWidget*>{m_rule, m_hint, m_sum}) {
        part->setParent(this);
        part->hide();
    }
    connect(&inspector.view(), &WalkView::pictureChanged, this, &MovePage::refresh);
    connect(&inspector.view(), &WalkView::progressChanged, this, [this, wasBetween = false]() mutable {
        const bool isBetween = m_inspector.view().progress() < 1;
        if (std::exchange(wasBetween, isBetween) != isBetween)
            refresh();
    });
    connect(&inspector, &Inspector::squareChanged, this, &MovePage::refresh);
    connect(&tools, &BoardTools::toolChanged, this, &MovePage::refresh);
}

void MovePage::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void MovePage::refresh()
{
    const Pictures& pictures = m_inspector.view().pictures();
    if (!pictures.main)
        return;
    m_rule->setText(aboutMainWalk(pictures, ruleOf(*pictures.main)));
    m_hint->setText(hintFor(m_tools.tool(), *pictures.main));
    const bool edits = m_tools.tool() != Tool::Start;
    const bool explains = m_inspector.square() && (!edits || m_inspector.isPinned());

    // Each part gets its height if the more important ones have left that much.
    QRect room = rect().marginsRemoved(margins::panel);
    int spare = room.height() + spacing::gap - (explains ? leastRoomForSum : 0);
    const auto claim = [&spare](int height) {
        const bool fits = height > 0 && height + spacing::gap <= spare;
        spare -= fits ? height + spacing::gap : 0;
        return fits ? height : 0;
    };
    // A document's own problem text stands above the answer, and replaces the rule.
    const bool hasOwnWords = !pictures.main->captions.question.isEmpty();
    const int hintHeight = explains ? 0 : m_hint->heightForWidth(room.width());
    const int ledgerHeight = m_ledger->showLedger(m_inspector.view());
    const int ruleHeight = explains || hasOwnWords ? 0 : m_rule->heightForWidth(room.width());
    const int hint = claim(hintHeight);
    const int ledger = claim(ledgerHeight);
    const int rule = claim(ruleHeight);
    for (const auto& [part, height] :
         {std::pair<QWidget*, int>{m_ledger, ledger}, {m_rule, rule}, {m_hint, hint}}) {
        part->setVisible(height > 0);
        if (height == 0)
            continue;
        part->setGeometry(room.left(), room.top(), room.width(), height);
        room.setTop(room.top() + height + spacing::gap);
    }
    const int top = room.top() - margins::panel.top();
    m_sum->setGeometry(0, top, width(), height() - top);
    m_sum->setVisible(explains);
    const bool isBrief = !explains && ledgerHeight == 0;
    const int wordsHeight =
        hintHeight + ruleHeight + spacing::gap + margins::panel.top() + margins::panel.bottom();
    emit briefHeightChanged(isBrief ? std::optional(wordsHeight) : std::nullopt);
}

} // namespace knightfall
