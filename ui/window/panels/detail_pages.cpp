#include "ui/window/panels/detail_pages.h"

#include "ui/render/text/explanation_text.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/experiments.h"
#include "ui/window/model/inspector.h"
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

void write(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QString droppedText(const Experiments& experiments, const WalkView& view)
{
    const std::vector<Square>& path = experiments.droppedPath();
    if (path.empty())
        return {};
    const auto made =
        std::min(static_cast<int>(experiments.droppedMoves()), static_cast<int>(path.size()) - 1);
    const Scenario& scenario = view.document().scenario();
    const Square square = path[static_cast<std::size_t>(made)];
    const QString place = SquareNames(scenario.board, view.options().coordinates).of(square);
    if (made + 1 < std::ssize(path))
        return QString("On %1 after %2…").arg(place, movesText(made));
    if (!scenario.board.contains(square) || scenario.holes.contains(square))
        return QString("It fell on move %1, at %2.").arg(countText(made), place);
    if (made > 0 && scenario.goals.contains(square))
        return QString("It reached the goal %1 on move %2.").arg(place, countText(made));
    return QString("It survived %1, and ended on %2.").arg(movesText(made), place);
}

QString simulatedText(const Experiments& experiments, const WalkView& view)
{
    const Outcome<Simulation>& simulation = experiments.simulation();
    if (!simulation && !simulation.isPending() && simulation.reason().empty())
        return "Many random walks come close to the exact curve. Simulate draws them over it in the chart.";
    if (!simulation)
        return simulation.isPending() ? "Simulating…" : sentence(simulation.reason());
    const int move = view.move();
    const Estimate estimate = simulation->onBoard(move);
    const auto percent = [](double share) { return amountText({Real(share), share == 1}, Unit::Percent, 3); };
    return QString("%1 of %2 walks are on the board after %3: %4, with a 95% interval of %5 to %6. Seed %7.")
        .arg(countText(simulation->survivors[static_cast<std::size_t>(move)]), countText(simulation->walks),
             movesText(move), percent(estimate.share), percent(estimate.low), percent(estimate.high),
             QString::number(simulation->seed));
}

} // namespace

QWidget* squarePage(Inspector& inspector, const ExplainActions& actions)
{
    auto* page = new Page("Square");
    QHBoxLayout* row = page->addRow();
    const QList<QToolButton*> flows{actionButton(actions.sources), actionButton(actions.destinations)};
    for (QToolButton* flow : flows)
        row->addWidget(flow);
    row->addStretch();
    row->addWidget(actionButton(actions.pin, Relief::Raised));
    QLabel* title = emphasised(page->addParagraph("Square title"));
    QLabel* lead = muted(page->addParagraph("Square lead"));
    QLabel* sum = page->addParagraph("Square sum");
    QLabel* notes = muted(page->addParagraph("Square notes"));

    page->setFill([&inspector, flows, title, lead, sum, notes] {
        ExplanationText explanation{.lead = tr("Point at a square to see where its number comes from.")};
        if (const auto terms = inspector.explanation())
            explanation = wordExplanation(*inspector.view().picture(), *terms);
        write(title, explanation.title);
        write(lead, explanation.lead);
        write(sum, explanation.sumAsLine());
        write(notes, explanation.notes.join('\n'));
        for (QToolButton* flow : flows)
            flow->setEnabled(inspector.view().options().map == Map::Position);
    });
    QObject::connect(&inspector.view(), &WalkView::pictureChanged, page, &Page::refresh);
    QObject::connect(&inspector, &Inspector::squareChanged, page, &Page::refresh);
    QObject::connect(&inspector, &Inspector::flowChanged, page, &Page::refresh);
    return page;
}

QWidget* longRunPage(Experiments& experiments)
{
    auto* page = new Page("Long run");
    QLabel* moves = emphasised(page->addParagraph("Expected moves"));
    QLabel* movesMeaning = muted(page->addParagraph("Expected moves meaning"));
    QLabel* decay = emphasised(page->addParagraph("Decay rate"));
    QLabel* decayMeaning = muted(page->addParagraph("Decay rate meaning"));

    page->setFill([&experiments, moves, movesMeaning, decay, decayMeaning] {
        const auto& outcome = experiments.longRun();
        if (!outcome) {
            for (QLabel* label : {moves, decay, decayMeaning})
                write(label, {});
            write(movesMeaning, outcome.isPending() ? "Solving…" : sentence(outcome.reason()));
            return;
        }
        const auto [expected, rate] = *outcome;
        write(moves, expected ? "Expected moves: " + amountText({Real(*expected)}, Unit::Moves, 9)
                              : "This walk may never end");
        write(movesMeaning,
              expected ? "How long a walk from the start lasts on average, with no limit on its moves."
                       : "It can get to squares from which nothing is lost and no goal can be reached.");
        write(decay, "Decay rate: " + amountText({Real(rate), !expected}, Unit::Decimal, 9));
        write(decayMeaning, "The share of what is left that survives each move, in the end.");
    });
    QObject::connect(&experiments, &Experiments::longRunChanged, page, &Page::refresh);
    return page;
}

QWidget* simulationPage(Experiments& experiments, const WalkView& view, const SimulationActions& actions)
{
    auto* page = new Page("Chance");
    QHBoxLayout* row = page->addRow();
    for (QAction* action : {actions.drop, actions.simulate})
        row->addWidget(actionButton(action, Relief::Raised));
    QComboBox* walks = choiceBox("Walks");
    for (int count = 100; count <= 1'000'000; count *= 10)
        walks->addItem(countText(count), count);
    walks->setToolTip("How many walks to simulate");
    walks->setCurrentIndex(walks->findData(experiments.walks()));
    row->addWidget(walks);
    row->addStretch();
    QLabel* dropped = page->addParagraph("Dropped");
    QLabel* simulated = page->addParagraph("Simulated");

    page->setFill([&experiments, &view, dropped, simulated] {
        write(dropped, droppedText(experiments, view));
        write(simulated, simulatedText(experiments, view));
    });
    QObject::connect(walks, &QComboBox::activated, page,
                     [&experiments, walks] { experiments.setWalks(walks->currentData().toInt()); });
    QObject::connect(&experiments, &Experiments::simulationChanged, page, &Page::refresh);
    QObject::connect(&experiments, &Experiments::dropMoved, page, &Page::refresh);
    QObject::connect(&view, &WalkView::moveChanged, page, &Page::refresh);
    return page;
}

} // namespace knightfall
