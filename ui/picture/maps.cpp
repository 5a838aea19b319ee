#include "ui/picture/maps.h"

#include "core/scenario/endings.h"
#include "core/scenario/extent.h"
#include "ui/picture/map_makers.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

/// Whether the board is small enough to work out the long run, and the chance of one square, unasked.
bool isQuick(const Scenario& scenario)
{
    return !scenario.endless && scenario.board.squares() <= 10'000;
}

/// The question whose answer says most, where neither the user nor the map has chosen one.
Ask naturalAsk(const ViewOptions& view, const Scenario& scenario)
{
    if (scenario.goals.empty() || !std::ranges::includes(scenario.goals, view.on))
        return Ask::OnBoard;
    if (view.unit == Unit::Paths || !isQuick(scenario))
        return Ask::Reached;
    // Where nothing is lost, a goal is usually certain, and what matters is how soon.
    return canLose(scenario) || !view.on.empty() ? Ask::EverReached : Ask::ExpectedMoves;
}

/// Whether the question is about the start, since all of the walk stays on the board.
bool asksAboutTheStart(const ViewOptions& view, const Scenario& scenario)
{
    return !view.ask && view.on.empty() && view.map == Map::Position && view.unit != Unit::Paths &&
           !hasEnds(scenario) && isQuick(scenario);
}

} // namespace

MapInfo infoOf(Map map)
{
    const auto longRun = [](LongRunMap which) { return Needs{.longRun = {.map = which}}; };
    switch (map) {
    case Map::Survival:
        return {.label = tr("Survival by start"),
                .needs = {.survival = true},
                .ask = Ask::OnBoard,
                .dependsOnMove = true,
                .heatmap = survivalMap,
                .heatmapOfPaths = lastingPathsMap};
    case Map::Lifetime:
        return {.label = tr("Lifetime by start"),
                .needs = longRun(LongRunMap::Lifetime),
                .ask = Ask::ExpectedMoves,
                .heatmap = lifetimeMap};
    case Map::Reach:
        return {.label = tr("Goal chance by start"),
                .needs = longRun(LongRunMap::Reach),
                .ask = Ask::EverReached,
                .heatmap = reachMap};
    case Map::Visits:
        return {.label = tr("Expected visits"),
                .needs = longRun(LongRunMap::Visits),
                .ask = Ask::Visits,
                .dependsOnStart = true,
                .heatmap = visitsMap};
    case Map::Share:
        return {.label = tr("Long-run share"),
                .needs = longRun(LongRunMap::Share),
                .ask = Ask::Share,
                .dependsOnStart = true,
                .heatmap = shareMap};
    case Map::Position:
        break;
    }
    return {.label = tr("Where it is"),
            .dependsOnStart = true,
            .dependsOnMove = true,
            .heatmap = positionMap,
            .heatmapOfPaths = standingPathsMap};
}

Ask askOf(const ViewOptions& view, const Scenario& scenario)
{
    const std::optional<Ask> given = view.ask ? view.ask : infoOf(view.map).ask;
    return given ? *given : naturalAsk(view, scenario);
}

Question questionOf(const ViewOptions& view, const Scenario& scenario)
{
    Question question = asksAboutTheStart(view, scenario)
                            ? Question{Ask::OnBoard, startSquares(scenario)}
                            : withDefaultSquares({askOf(view, scenario), view.on}, scenario);
    const QuestionKind& kind = kindOf(question.ask);
    if (view.unit == Unit::Paths && kind.canCountPaths)
        question.tally = Tally::Paths;
    if (view.wantsExactNumbers() && kind.hasFraction)
        question.modulus = view.modulus;
    return question;
}

VariedQuestion variedQuestionOf(const ViewOptions& view, const Scenario& scenario)
{
    const Question question = questionOf(view, scenario);
    return {.variation = view.vary.value(),
            .question = question,
            .isAboutTheStart = view.on.empty() && !question.on.empty()};
}

ViewOptions withQuestion(ViewOptions view, Ask ask, const Scenario& scenario)
{
    if (infoOf(view.map).ask != ask) {
        const auto answers = [ask](const Named<Map>& map) { return infoOf(map.value).ask == ask; };
        const auto* found = std::ranges::find_if(mapNames, answers);
        view.map = isLongRun(ask) && found != mapNames.end() ? found->value : Map::Position;
    }
    view.ask.reset();
    if (ask != Ask::OnBoard || !asksAboutTheStart(view, scenario))
        view.ask = ask;
    return withCountingSquares(view, scenario);
}

bool dependsOnMove(const ViewOptions& view, const Scenario& scenario)
{
    return infoOf(view.map).dependsOnMove || !isLongRun(askOf(view, scenario));
}

ViewOptions withCountingSquares(ViewOptions view, const Scenario& scenario)
{
    if (view.on.empty())
        return view;
    const Rules rules(scenario);
    const Ask ask = askOf(view, scenario);
    std::erase_if(view.on, [&](Square square) { return !canCount(ask, square, scenario, rules); });
    return view;
}

std::optional<int> foldOf(const ViewOptions& view, const Scenario& scenario)
{
    const bool isLine = !scenario.endless && scenario.board.rows == 1;
    return isLine && view.fold && *view.fold < scenario.board.columns ? view.fold : std::nullopt;
}

Offset shownGutter(const ViewOptions& view, const Scenario& scenario)
{
    const bool showsLosses = view.gutter && view.map == Map::Position && view.ask != Ask::GivenSurvival;
    const Offset gutter = showsLosses && !foldOf(view, scenario) ? gutterOf(scenario) : Offset();
    return gutter != Offset() && meetsTheEdge(scenario) && canLose(scenario) ? gutter : Offset();
}

Chart chartOf(const ViewOptions& view, const Scenario& scenario)
{
    if (view.vary)
        return Chart::Curve;
    const Question question = questionOf(view, scenario);
    // Every chart but the curve shows chances.
    if (question.tally == Tally::Paths)
        return Chart::None;
    if (hasEnds(scenario))
        return Chart::Totals;
    if (scenario.endless)
        return Chart::Spread;
    const bool asksAboutSquares = question.ask == Ask::OnBoard && !question.on.empty();
    if (isQuick(scenario))
        return asksAboutSquares ? Chart::SquaresAndDistance : Chart::Distance;
    return asksAboutSquares ? Chart::Squares : Chart::None;
}

Needs needsOf(const ViewOptions& view, const Scenario& scenario)
{
    const Question question = questionOf(view, scenario);
    const QuestionKind& kind = kindOf(question.ask);
    Needs needs = infoOf(view.map).needs;
    const Fractions fractions = view.wantsExactNumbers() ? Fractions::Asked : Fractions::Unasked;
    needs.exact = {.tally = question.tally,
                   .fractions = fractions,
                   .survival = needs.survival && view.wantsExactNumbers()};
    if (question.tally == Tally::Paths && question.modulus) {
        // The residue must not wait for counts of thousands of digits.
        needs.exact.fractions = Fractions::Unasked;
        needs.exact.modulus = question.modulus;
    }
    needs.tinySquares = needsTinySquares(question, scenario);

    const Chart chart = chartOf(view, scenario);
    if (showsSquares(chart))
        needs.watched = question.on;
    if (chart == Chart::Curve)
        needs.curve = variedQuestionOf(view, scenario);
    else if (showsDistance(chart))
        needs.curve = DistanceFromStationary();

    LongRunNeeds& longRun = needs.longRun;
    if (!kind.hasLastMove)
        longRun.question = withoutCounting(question);
    const bool asksForGoals = (!kind.hasLastMove && kind.ending == Fate::Reached) || view.map == Map::Reach;
    const bool showsGoalChances = asksForGoals || (isQuick(scenario) && question.tally == Tally::Chances);
    longRun.goalChances = !scenario.goals.empty() && !scenario.endless && showsGoalChances;
    if (!longRun.isEmpty())
        longRun.fractions = fractions;
    return needs;
}

Unit unitOfChances(Unit chosen, const mpz_class* denominator)
{
    if (chosen == Unit::Percent || chosen == Unit::Decimal)
        return chosen;
    return denominator != nullptr && suitsABoardful(*denominator) ? Unit::Fraction : Unit::Decimal;
}

Unit unitOfTotals(const Frame& frame, Unit chosen)
{
    if (frame.tally() == Tally::Paths)
        return Unit::Paths;
    return unitOfChances(chosen, frame.exact ? &frame.exact->layer.denominator() : nullptr);
}

} // namespace knightfall
