#include "ui/picture/maps.h"

#include "core/scenario/endings.h"
#include "ui/picture/map_makers.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

/// On a larger board, the long run and the chance of one square take long enough to wait until they are asked
/// for.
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
                .heatmap = survivalMap};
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
    return {
        .label = tr("Where it is"), .dependsOnStart = true, .dependsOnMove = true, .heatmap = positionMap};
}

Ask askOf(const ViewOptions& view, const Scenario& scenario)
{
    const std::optional<Ask> given = view.ask ? view.ask : infoOf(view.map).ask;
    return given ? *given : naturalAsk(view, scenario);
}

Question questionOf(const ViewOptions& view, const Scenario& scenario)
{
    if (asksAboutTheStart(view, scenario))
        return {Ask::OnBoard, startSquares(scenario)};
    return withDefaultSquares({askOf(view, scenario), view.on}, scenario);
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
    return !scenario.endless && scenario.board.rows == 1 && view.fold < scenario.board.columns ? view.fold
                                                                                               : std::nullopt;
}

Offset shownGutter(const ViewOptions& view, const Scenario& scenario)
{
    const bool showsLosses = view.gutter && view.map == Map::Position && view.ask != Ask::GivenSurvival;
    const Offset gutter = showsLosses && !foldOf(view, scenario) ? gutterOf(scenario) : Offset();
    return gutter != Offset() && meetsTheEdge(scenario) && canLose(scenario) ? gutter : Offset();
}

Needs needsOf(const ViewOptions& view, const Scenario& scenario)
{
    const Question question = questionOf(view, scenario);
    const QuestionKind& kind = kindOf(question.ask);
    Needs needs = infoOf(view.map).needs;
    needs.exactSurvival = needs.survival && view.wantsExactNumbers();
    needs.fractions = view.wantsExactNumbers() ? Fractions::Asked : Fractions::Unasked;
    needs.paths = view.unit == Unit::Paths && question.ask != Ask::GivenSurvival;
    needs.tinySquares = needsTinySquares(question, scenario);

    // With no loss to chart, the chart follows the squares that the question is about.
    if (question.ask == Ask::OnBoard && !hasEnds(scenario) && !scenario.endless)
        needs.watched = question.on;

    if (view.vary)
        needs.curve = CurveNeeds{VariedQuestion{.variation = *view.vary,
                                                .question = question,
                                                .isAboutTheStart = view.on.empty() && !question.on.empty()}};
    else if (!hasEnds(scenario) && isQuick(scenario))
        needs.curve = CurveNeeds();

    LongRunNeeds& longRun = needs.longRun;
    if (!kind.hasLastMove)
        longRun.question = question;
    const bool asksForGoals = (!kind.hasLastMove && kind.ending == Fate::Reached) || view.map == Map::Reach;
    longRun.goalChances = !scenario.goals.empty() && !scenario.endless && (isQuick(scenario) || asksForGoals);
    if (!longRun.isEmpty())
        longRun.fractions = needs.fractions;
    return needs;
}

Unit unitFor(Unit chosen, const mpz_class* denominator, bool countsPaths)
{
    if (chosen == Unit::Percent)
        return Unit::Percent;
    if (chosen == Unit::Decimal || denominator == nullptr || !suitsABoardful(*denominator))
        return Unit::Decimal;
    return chosen == Unit::Paths && countsPaths ? Unit::Paths : Unit::Fraction;
}

Unit unitOfTotals(const Frame& frame, Unit chosen)
{
    const bool countsPaths =
        chosen == Unit::Paths && frame.request.needs.paths && frame.exact && frame.exact->paths;
    const ExactMove* exact = exactMoveIn(countsPaths ? Unit::Paths : Unit::Fraction, frame);
    return unitFor(chosen, exact != nullptr ? &exact->whole : nullptr, countsPaths);
}

const ExactMove* exactMoveIn(Unit unit, const Frame& frame)
{
    if (!frame.exact)
        return nullptr;
    return unit == Unit::Paths ? &frame.exact->paths.value() : &*frame.exact;
}

} // namespace knightfall
