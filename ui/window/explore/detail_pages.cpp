#include "ui/window/explore/detail_pages.h"

#include "ui/text/explanation_text.h"
#include "ui/text/headings.h"
#include "ui/text/sample_text.h"
#include "ui/window/explore/experiments.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace knightfall {
namespace {

/// A row of controls above paragraphs that scroll if they must.
class DetailPage : public QScrollArea {
public:
    explicit DetailPage(const QString& name) : m_column(new QVBoxLayout)
    {
        setAccessibleName(name);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setBackgroundRole(QPalette::Base);
        auto* content = new QWidget;
        content->setLayout(m_column);
        m_column->setContentsMargins(16, 6, 12, 6);
        m_column->setSpacing(5);
        m_column->addStretch();
        setWidget(content);
    }

    QHBoxLayout* addRow()
    {
        auto* row = new QHBoxLayout;
        row->setSpacing(3);
        m_column->insertLayout(m_column->count() - 1, row);
        return row;
    }

    QLabel* addParagraph(const QString& name)
    {
        QLabel* label = paragraph(name);
        m_column->insertWidget(m_column->count() - 1, label);
        return label;
    }

    /// `fill` writes the page. It is called on `refresh()` while the page is visible, and when it appears.
    void setFill(std::function<void()> fill) { m_fill = std::move(fill); }

    void refresh()
    {
        if (isVisible())
            m_fill();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { m_fill(); }

private:
    QVBoxLayout* m_column;
    std::function<void()> m_fill;
};

QString droppedText(const Experiments& experiments, const WalkView& view)
{
    const std::vector<Square>& path = experiments.droppedPath();
    if (path.empty())
        return {};
    const auto made =
        std::min(static_cast<int>(experiments.droppedMoves()), static_cast<int>(path.size()) - 1);
    const Scenario& scenario = view.document().scenario();
    const Square square = path[static_cast<std::size_t>(made)];
    const QString place =
        SquareNames(scenario, view.options().coordinates, view.document().captions().squareNames).of(square);
    if (made + 1 < std::ssize(path))
        return tr("On %1 after %2…").arg(place, movesText(made));
    const Rules rules(scenario);
    const SquareKind kind = rules.kindOf(square);
    if (!rules.isOnBoard(square))
        return tr("It fell off the board on move %1.").arg(countText(made));
    if (kind == SquareKind::Hole)
        return tr("It fell into the hole %1 on move %2.").arg(place, countText(made));
    if (kind == SquareKind::Trap)
        return tr("It fell into the trap %1 on move %2.").arg(place, countText(made));
    if (made > 0 && kind == SquareKind::Goal)
        return tr("It reached the goal %1 on move %2.").arg(place, countText(made));
    return tr("It lasted all %1, and ended on %2.").arg(movesText(made), place);
}

QString goalChancesText(const Picture& picture)
{
    constexpr qsizetype mostListed = 12;
    QStringList lines;
    for (const Square goal : picture.scenario().goals) {
        const std::optional<Amount> chance = picture.eventualChance(goal);
        if (!chance || lines.size() == mostListed)
            return lines.join('\n') + (chance ? "\n…" : "");
        lines.push_back(tr("Chance of ending on %1: %2")
                            .arg(picture.names.of(goal), eventualText(*chance, picture.view.labels, 6)));
    }
    return lines.join('\n');
}

struct LongRunText {
    QString moves;
    QString movesMeaning;
    QString decay;
    QString decayMeaning;
};

LongRunText longRunText(const LongRun& run, const Scenario& scenario)
{
    const double error = errorOfLongRun(scenario.board);
    const QString decay =
        tr("Decay rate: %1")
            .arg(amountText(Amount::ofChance(Real(run.decayRate), !run.expectedMoves, error), Unit::Decimal,
                            9));
    if (!run.canEnd)
        return {tr("This walk never ends"),
                tr("From its start, nothing can be lost and no goal can be reached."), decay,
                tr("What is left never shrinks.")};
    if (!run.expectedMoves)
        return {tr("This walk may never end"),
                tr("It can get to squares from which nothing is lost and no goal can be reached."), decay,
                tr("What is left does not shrink to 0.")};
    return {tr("Expected moves: %1").arg(amountText(Amount::ofMean(run.lifetime, error), Unit::Moves, 9)),
            tr("How long a walk from the start lasts on average, with no limit on its moves. The move that "
               "ends it counts."),
            decay,
            tr("In the long run, what is left shrinks by this factor for each move, on average. Single moves "
               "may swing around it if the walk has a period, as a knight's has 2. It is the largest "
               "eigenvalue of the transient part of the transition matrix, as far as the start can reach.")};
}

QString simulatedText(const Experiments& experiments, const WalkView& view)
{
    const Outcome<Simulation>& simulation = experiments.simulation();
    if (simulation.isPending())
        return tr("Simulating… %1").arg(experiments.simulationProgress());
    if (!simulation && simulation.reason().empty())
        return tr(
            "A simulation follows many random walks, and draws its result over the exact one in the chart.");
    if (!simulation)
        return sentence(simulation.reason());
    // Just after an edit, a quick simulation can be here before the picture that it belongs to.
    const SharedPicture& picture = view.picture();
    return picture && picture->frame.scenario == view.document().sharedScenario() &&
                   picture->question == simulation->question
               ? aboutMainWalk(view.pictures(), sampleText(*simulation, *picture))
               : tr("Simulating…");
}

} // namespace

QWidget* longRunPage(Experiments& experiments, const WalkView& view)
{
    auto* page = new DetailPage(tr("Long run"));
    QLabel* moves = emphasised(page->addParagraph("Expected moves"));
    QLabel* movesMeaning = muted(page->addParagraph("Expected moves meaning"));
    QLabel* decay = emphasised(page->addParagraph("Decay rate"));
    QLabel* decayMeaning = muted(page->addParagraph("Decay rate meaning"));

    QLabel* goals = page->addParagraph("Goal chances");

    page->setFill([&experiments, &view, moves, movesMeaning, decay, decayMeaning, goals] {
        const QString chances = view.picture() ? goalChancesText(*view.picture()) : QString();
        showText(goals, chances.isEmpty() ? chances : aboutMainWalk(view.pictures(), chances));
        const auto& outcome = experiments.longRun();
        if (!outcome) {
            for (QLabel* label : {moves, decay, decayMeaning})
                showText(label, {});
            showText(movesMeaning, outcome.isPending() ? tr("Solving…") : sentence(outcome.reason()));
            return;
        }
        const LongRunText text = longRunText(*outcome, view.document().scenario());
        showText(moves, aboutMainWalk(view.pictures(), text.moves));
        showText(movesMeaning, text.movesMeaning);
        showText(decay, aboutMainWalk(view.pictures(), text.decay));
        showText(decayMeaning, text.decayMeaning);
    });
    QObject::connect(&experiments, &Experiments::longRunChanged, page, &DetailPage::refresh);
    QObject::connect(&view, &WalkView::pictureChanged, page, &DetailPage::refresh);
    return page;
}

QWidget* simulationPage(Experiments& experiments, const WalkView& view, const SimulationActions& actions)
{
    auto* page = new DetailPage(tr("Simulation"));
    QHBoxLayout* row = page->addRow();
    for (QAction* action : {actions.drop, actions.simulate})
        row->addWidget(actionButton(action));
    QComboBox* walks = choiceBox(tr("Walks"));
    for (int count = 100; count <= 1'000'000; count *= 10)
        walks->addItem(tr("%1 walks").arg(countText(count)), count);
    walks->setToolTip(tr("How many walks to simulate"));
    walks->setCurrentIndex(walks->findData(experiments.walks()));
    row->addWidget(walks);
    row->addStretch();
    QLabel* dropped = page->addParagraph("Dropped");
    QLabel* simulated = page->addParagraph("Simulated");

    page->setFill([&experiments, &view, dropped, simulated] {
        showText(dropped, droppedText(experiments, view));
        showText(simulated, simulatedText(experiments, view));
    });
    QObject::connect(walks, &QComboBox::activated, page,
                     [&experiments, walks] { experiments.setWalks(walks->currentData().toInt()); });
    QObject::connect(&experiments, &Experiments::simulationChanged, page, &DetailPage::refresh);
    QObject::connect(&experiments, &Experiments::simulationProgressed, page, &DetailPage::refresh);
    QObject::connect(&experiments, &Experiments::dropMoved, page, &DetailPage::refresh);
    QObject::connect(&view, &WalkView::pictureChanged, page, &DetailPage::refresh);
    return page;
}

} // namespace knightfall
