#include "ui/window/explore/detail_pages.h"

#include "ui/text/answer.h"
#include "ui/text/explanation_text.h"
#include "ui/text/headings.h"
#include "ui/text/question_text.h"
#include "ui/text/sample_text.h"
#include "ui/text/tr.h"
#include "ui/window/explore/experiments.h"
#include "ui/window/explore/explore.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/wrapping_row.h"

#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace knightfall {
namespace {

/// Paragraphs that scroll if they must, and are written only while they can be seen.
class DetailPage : public QWidget {
public:
    DetailPage(const QString& name, std::vector<LayoutItem> parts, std::function<void()> fill)
        : m_fill(std::move(fill))
    {
        setAccessibleName(name);
        parts.emplace_back(Spring());
        QWidget* content = widgetWith(column(parts, spacing::tight, margins::panel));
        setLayout(column({scrolling(content)}));
        setOnPaper(content);
    }

    void refresh()
    {
        if (isVisible())
            m_fill();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { m_fill(); }

private:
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
    const SquareKind kind = kindAt(scenario, square);
    if (!squaresOf(scenario).contains(square) && !scenario.endless)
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
        const QString question =
            questionText({Ask::EverReached, {goal}}, 0, picture.scenario(), picture.names);
        lines.push_back(question + "  " + eventualText(*chance, picture.view.unit, 6));
    }
    return lines.join('\n');
}

/// While this page is visible, it has the view work out `asks`, which have no limit on moves.
class LongRunPage : public DetailPage {
public:
    LongRunPage(WalkView& view, std::vector<Ask> asks, std::vector<LayoutItem> parts,
                std::function<void()> fill)
        : DetailPage(knightfall::tr("Long run"), std::move(parts), std::move(fill)), m_view(view),
          m_asks(std::move(asks))
    {
    }

protected:
    void showEvent(QShowEvent* event) override
    {
        m_view.askFurther(m_asks);
        DetailPage::showEvent(event);
    }
    void hideEvent(QHideEvent* /*event*/) override { m_view.askFurther({}); }

private:
    WalkView& m_view;
    std::vector<Ask> m_asks;
};

QString simulatedText(const Experiments& experiments, const WalkView& view)
{
    if (!experiments.hasSimulation() && view.picture() && view.picture()->countsPaths())
        return tr("The chart and the simulation are of chances. To see them, choose Percent in place of "
                  "Paths, beside the board.");
    if (!experiments.hasSimulation())
        return tr(
            "A simulation follows many random walks, and draws its result over the exact one in the chart.");
    const Outcome<Simulation>& simulation = experiments.simulation();
    if (simulation.isPending())
        return tr("Simulating… %1").arg(experiments.simulationProgress());
    if (!simulation)
        return sentence(simulation.reason());
    const SharedPicture& picture = view.picture();
    const bool pictureHasCaughtUp = picture && experiments.simulationFor(*picture) != nullptr &&
                                    withoutCounting(picture->question) == simulation->question;
    if (!pictureHasCaughtUp)
        return tr("Simulating…");
    return aboutMainWalk(view.pictures(), sampleText(*simulation, *picture));
}

} // namespace

QWidget* longRunPage(WalkView& view)
{
    struct Entry {
        Ask ask;
        QLabel* question;
        QLabel* answer;
    };
    std::vector<Entry> entries;
    std::vector<Ask> asks;
    std::vector<LayoutItem> parts;
    for (const auto& [ask, name] :
         {std::pair(Ask::ExpectedMoves, "Expected moves"), {Ask::DecayRate, "Decay rate"}}) {
        const Entry& entry = entries.emplace_back(
            Entry{ask, muted(paragraph(name + QString(" question"))), emphasised(paragraph(name))});
        asks.push_back(ask);
        parts.insert(parts.end(), {entry.question, entry.answer});
    }
    QLabel* goals = paragraph("Goal chances");
    parts.emplace_back(goals);

    auto* page = new LongRunPage(view, asks, parts, [&view, entries, goals] {
        if (!view.picture())
            return;
        const Picture& picture = *view.picture();
        for (const Entry& entry : entries) {
            const AnswerText answer = furtherAnswerOf(picture, entry.ask);
            // Where some walks go on for ever, the expected moves have said so already.
            if (entry.ask == Ask::DecayRate && answer.amount && answer.amount->certain) {
                entry.question->hide();
                entry.answer->hide();
                continue;
            }
            showText(entry.question, aboutMainWalk(view.pictures(), questionText(picture, entry.ask)));
            showText(entry.answer,
                     answer.amount ? (answer.headline + "   " + answer.detail).trimmed() : answer.detail);
        }
        const QString chances = goalChancesText(picture);
        showText(goals, chances.isEmpty() ? chances : aboutMainWalk(view.pictures(), chances));
    });
    QObject::connect(&view, &WalkView::pictureChanged, page, &DetailPage::refresh);
    return page;
}

QWidget* simulationPage(Experiments& experiments, const WalkView& view, const ExploreActions& actions)
{
    auto* walks = new ChoiceBox<int>(tr("Walks"));
    for (int count = 100; count <= 1'000'000; count *= 10)
        walks->add(tr("%1 walks").arg(countText(count)), count);
    walks->setToolTip(tr("How many walks to simulate"));
    walks->showValue(experiments.walks());
    walks->onChosen([&experiments](int count) { experiments.setWalks(count); });
    QLayout* buttons = new WrappingRow(0, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{walks, actionButton(actions.drop)})
        buttons->addWidget(control);
    QLabel* dropped = paragraph("Dropped");
    QLabel* simulated = paragraph("Simulated");

    auto* page = new DetailPage(tr("Simulation"), {widgetWith(buttons), dropped, simulated},
                                [&experiments, &view, dropped, simulated] {
                                    showText(dropped, droppedText(experiments, view));
                                    showText(simulated, simulatedText(experiments, view));
                                });

    QObject::connect(&experiments, &Experiments::simulationChanged, page, &DetailPage::refresh);
    QObject::connect(&experiments, &Experiments::simulationProgressed, page, &DetailPage::refresh);
    QObject::connect(&experiments, &Experiments::dropMoved, page, &DetailPage::refresh);
    QObject::connect(&view, &WalkView::pictureChanged, page, &DetailPage::refresh);
    return page;
}

} // namespace knightfall
