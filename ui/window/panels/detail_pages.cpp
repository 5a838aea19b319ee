#include "ui/window/panels/detail_pages.h"

#include "ui/render/text/number_text.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/experiments.h"
#include "ui/window/model/walk_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace knightfall {
namespace {

/// A row of controls above paragraphs that scroll if they must.
class Page : public QScrollArea {
public:
    explicit Page(const QString& name) : m_column(new QVBoxLayout)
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
        SquareNames(scenario.board, view.options().coordinates, view.document().captions().squareNames)
            .of(square);
    if (made + 1 < std::ssize(path))
        return tr("On %1 after %2…").arg(place, movesText(made));
    if (!scenario.board.contains(square))
        return tr("It fell off the board on move %1.").arg(countText(made));
    if (scenario.holes.contains(square))
        return tr("It fell into the hole %1 on move %2.").arg(place, countText(made));
    if (made > 0 && scenario.goals.contains(square))
        return tr("It reached the goal %1 on move %2.").arg(place, countText(made));
    return tr("It lasted all %1, and ended on %2.").arg(movesText(made), place);
}

Amount chanceOnBoard(const Picture& picture)
{
    const Totals& totals = picture.frame.totals();
    return {totals.onBoard, totals.lost.isZero() && totals.reached.isZero()};
}

QString simulatedText(const Experiments& experiments, const WalkView& view)
{
    const Outcome<Simulation>& simulation = experiments.simulation();
    if (simulation.isPending())
        return tr("Simulating… %1").arg(experiments.simulationProgress());
    if (!simulation && simulation.reason().empty())
        return tr("A simulation follows many random walks, and draws the share that survives over the exact "
                  "curve.");
    if (!simulation)
        return sentence(simulation.reason());
    const int move = view.move();
    const Estimate estimate = simulation->onBoard(move);
    const Unit unit = view.options().labels == Labels::Percent ? Unit::Percent : Unit::Decimal;
    const auto shareText = [unit](double share) { return amountText({Real(share), share == 1}, unit, 3); };
    return tr("%1 of %2 walks are still going after %3. That is %4, where the exact chance is %8.\n\n"
              "From these walks alone, one could be 95% sure that it lies from %5 to %6. Random seed: %7.")
        .arg(countText(simulation->survivors[static_cast<std::size_t>(move)]), countText(simulation->walks),
             movesText(move), shareText(estimate.share), shareText(estimate.low), shareText(estimate.high),
             QString::number(simulation->seed),
             view.isCurrent() ? amountText(chanceOnBoard(*view.picture()), unit, 3) : "…");
}

} // namespace

QWidget* longRunPage(Experiments& experiments)
{
    auto* page = new Page(tr("Long run"));
    QLabel* moves = emphasised(page->addParagraph("Expected moves"));
    QLabel* movesMeaning = muted(page->addParagraph("Expected moves meaning"));
    QLabel* decay = emphasised(page->addParagraph("Decay rate"));
    QLabel* decayMeaning = muted(page->addParagraph("Decay rate meaning"));

    page->setFill([&experiments, moves, movesMeaning, decay, decayMeaning] {
        const auto& outcome = experiments.longRun();
        if (!outcome) {
            for (QLabel* label : {moves, decay, decayMeaning})
                showText(label, {});
            showText(movesMeaning, outcome.isPending() ? tr("Solving…") : sentence(outcome.reason()));
            return;
        }
        const auto [expected, rate] = *outcome;
        showText(moves, expected ? tr("Expected moves: %1").arg(amountText({Real(*expected)}, Unit::Moves, 9))
                                 : tr("This walk may never end"));
        showText(movesMeaning,
                 expected
                     ? tr("How long a walk from the start lasts on average, with no limit on its moves. The "
                          "move that ends it counts.")
                     : tr("It can get to squares from which nothing is lost and no goal can be reached."));
        showText(decay, tr("Decay rate: %1").arg(amountText({Real(rate), !expected}, Unit::Decimal, 9)));
        showText(decayMeaning, tr("After many moves, each further move multiplies what is left by this. It "
                                  "is the largest eigenvalue of the transition matrix."));
    });
    QObject::connect(&experiments, &Experiments::longRunChanged, page, &Page::refresh);
    return page;
}

QWidget* simulationPage(Experiments& experiments, const WalkView& view, const SimulationActions& actions)
{
    auto* page = new Page(tr("Simulation"));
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
    QObject::connect(&experiments, &Experiments::simulationChanged, page, &Page::refresh);
    QObject::connect(&experiments, &Experiments::simulationProgressed, page, &Page::refresh);
    QObject::connect(&experiments, &Experiments::dropMoved, page, &Page::refresh);
    QObject::connect(&view, &WalkView::pictureChanged, page, &Page::refresh);
    return page;
}

} // namespace knightfall
