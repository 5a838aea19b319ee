#include "ui/window/hint_bar.h"

#include "core/cases/classic.h"
#include "ui/paint/style.h"
#include "ui/text/tr.h"
#include "ui/window/explore/board_tools.h"
#include "ui/window/state/pages.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QPainter>
#include <QToolButton>

namespace knightfall {
namespace {

QString hintFor(Page page, Tool tool, const Scenario& scenario)
{
    if (page != Page::Explore && !asClassic(scenario))
        return tr("Explore takes any scenario.");
    if (page == Page::Method)
        return tr("The right arrow takes one step, and Space plays. Click a square or a call to go to it.");
    if (page == Page::Check)
        return tr("Code runs only when you ask for it. It then runs on this computer, with your rights.");
    switch (tool.value_or(SquareKind::Free)) {
    case SquareKind::Free:
        return tr("Click a square to start there. Drag the slider or press Space to watch the board drain. "
                  "Ctrl+E saves the picture.");
    case SquareKind::Hole:
        return tr("Click or drag to make holes. Click a hole to fill it again.");
    case SquareKind::Trap:
        return tr("Click or drag to make traps, which lose the piece under every edge rule. Click a trap to "
                  "remove it.");
    case SquareKind::Goal:
        return tr("Click or drag to make goals, on which a walk ends. Click a goal to remove it.");
    }
    return {};
}

} // namespace

HintBar::HintBar(const Notices& notices, const Pages& pages, const BoardTools& tools,
                 const ScenarioDocument& document, QWidget* parent)
    : QLabel(parent), m_pages(pages), m_tools(tools), m_document(document)
{
    setObjectName("Hint");
    setTextFormat(Qt::PlainText);
    setContentsMargins(margins::bar.left(), 1, margins::bar.right(), 1);
    setFixedHeight(fontMetrics().height() + 8);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(row({Spring()}, spacing::wide));
    m_noticeTime.setSingleShot(true);
    m_noticeTime.setInterval(12'000);

    connect(&m_noticeTime, &QTimer::timeout, this, &HintBar::showHint);
    connect(&document, &ScenarioDocument::scenarioChanged, this, &HintBar::showHint);
    connect(&pages, &Pages::changed, this, &HintBar::showHint);
    connect(&tools, &BoardTools::toolChanged, this, &HintBar::showHint);
    connect(&notices, &Notices::withdrawn, this, &HintBar::showHint);
    connect(&notices, &Notices::posted, this, &HintBar::showNotice);
    showHint();
}

void HintBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QColor ink = m_kind ? palette().color(QPalette::WindowText) : colorsOf(palette()).muted;
    if (m_kind == Notice::Kind::Error || m_kind == Notice::Kind::Warning) {
        const Colors colors = colorsOf(palette());
        const QColor ground = m_kind == Notice::Kind::Error ? colors.error : colors.warning;
        painter.fillRect(rect(), ground);
        ink = inkOn(ground);
    }
    // The sign tells the kinds apart without their colours.
    const QString sign = !m_kind                         ? ""
                         : m_kind == Notice::Kind::Done  ? "✓  "
                         : m_kind == Notice::Kind::Error ? "✕  "
                                                         : "⚠  ";
    painter.setPen(ink);
    const int room = (m_offers.isEmpty() ? contentsRect().right() : m_offers.constFirst()->x() - 8) -
                     contentsRect().left();
    painter.drawText(contentsRect(), Qt::AlignVCenter,
                     fontMetrics().elidedText(sign + text(), Qt::ElideRight, room));
}

void HintBar::showNotice(const Notice& notice)
{
    m_kind = notice.kind;
    setText(notice.text);
    setToolTip(plainToolTip(notice.text));
    showOffers(notice.offers);
    // An offer waits for the user.
    if (notice.offers.empty())
        m_noticeTime.start();
    else
        m_noticeTime.stop();
    update();
}

void HintBar::showOffers(const std::vector<Notice::Offer>& offers)
{
    for (QWidget* old : std::as_const(m_offers)) {
        // Deleted later, since a click on this very button may have posted the new notice.
        old->hide();
        old->setAccessibleName({});
        old->deleteLater();
    }
    m_offers.clear();
    for (const Notice::Offer& offer : offers) {
        QToolButton* button = textButton(offer.label, offer.tip, offer.act);
        button->setFixedHeight(height() - 2);
        layout()->addWidget(button);
        button->show();
        m_offers.push_back(button);
    }
}

void HintBar::showHint()
{
    m_kind.reset();
    showOffers({});
    m_noticeTime.stop();
    setText(hintFor(m_pages.current(), m_tools.tool(), m_document.scenario()));
    setToolTip({});
    // A label repaints only its text, and a notice has coloured the margins too.
    update();
}

} // namespace knightfall
