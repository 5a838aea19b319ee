#include "ui/render/maps.h"

#include "core/model/extent.h"
#include "ui/render/maps/map_makers.h"

namespace knightfall {
namespace {

/// On a larger board, the goals' own chances take long enough to wait until they are asked for.
constexpr std::int64_t mostSquaresForGoalChances = 10'000;

bool countsFor(Ask ask, Square square, const Scenario& scenario)
{
    if (!squaresOf(scenario).grown(gutterOf(scenario)).contains(square))
        return false;
    const bool isLost = !squaresOf(scenario).contains(square) || scenario.holes.contains(square) ||
                        scenario.traps.contains(square);
    return fateAskedAbout(ask) == (isLost                            ? Fate::Lost
                                   : scenario.goals.contains(square) ? Fate::Reached
                                                                     : Fate::Continues);
}

bool drifts(const Scenario& scenario)
{
    const std::vector<WeightedMove> moves = movesOf(scenario);
    return std::abs(spreadOf(moves, &Offset::rows).mean) + std::abs(spreadOf(moves, &Offset::columns).mean) >
           1e-12;
}

} // namespace

MapInfo infoOf(Map map)
{
    const auto longRun = [](LongRunMap which) { return Needs{.longRun = {.map = which}}; };
    switch (map) {
    case Map::Survival:
        return {tr("Survival by start"), {.survival = true}, Ask::OnBoard, false, true, survivalMap};
    case Map::Lifetime:
        return {tr("Lifetime by start"),
                longRun(LongRunMap::Lifetime),
                Ask::ExpectedMoves,
                false,
                false,
                lifetimeMap};
    case Map::Reach:
        return {
            tr("Goal chance by start"), longRun(LongRunMap::Reach), Ask::EverReached, false, false, reachMap};
    case Map::Visits:
        return {tr("Expected visits"), longRun(LongRunMap::Visits), Ask::Visits, true, false, visitsMap};
    case Map::Share:
        return {tr("Long-run share"), longRun(LongRunMap::Share), Ask::Share, true, false, shareMap};
    case Map::Position:
        break;
    }
    return {tr("Where it is"), {}, std::nullopt, true, true, positionMap};
}

Ask askOf(const ViewOptions& view, const Scenario& scenario)
{
    return view.ask.value_or(
        infoOf(view.map).ask.value_or(scenario.goals.empty() ? Ask::OnBoard : Ask::Reached));
}

Question questionAbout(Ask ask, const ViewOptions& view, const Scenario& scenario)
{
    if (ask == Ask::ExpectedMoves)
        return {ask};
    Question question{ask, view.on};
    std::erase_if(question.on, [&](Square square) { return !countsFor(ask, square, scenario); });
    const bool isCertain = ask == Ask::OnBoard && onlySpreads(scenario);
    if (question.on.empty() && (ask == Ask::Visits || ask == Ask::Share || isCertain))
        question.on = {scenario.start};
    return question;
}

Needs needsOf(const ViewOptions& view, const Scenario& scenario)
{
    const Question question = questionAbout(askOf(view, scenario), view, scenario);
    Needs needs = infoOf(view.map).needs;
    needs.exactSurvival = needs.survival && view.wantsExactLabels();
    needs.paths = view.labels == Labels::Paths;
    // Without a drift, the start is never far below the peak.
    needs.tinySquares =
        !isLongRun(question.ask) && !question.on.empty() && (!view.on.empty() || drifts(scenario));

    LongRunNeeds& longRun = needs.longRun;
    if (isLongRun(question.ask))
        longRun.question = question;
    longRun.goalChances = !scenario.goals.empty() && !scenario.endless &&
                          (scenario.board.squares() <= mostSquaresForGoalChances ||
                           question.ask == Ask::EverReached || view.map == Map::Reach);
    longRun.fractions = !longRun.isEmpty() && view.wantsExactLabels();
    return needs;
}

Unit unitFor(Labels labels, const mpz_class* denominator, bool countsPaths)
{
    if (labels == Labels::Percent)
        return Unit::Percent;
    if (labels == Labels::Decimal || denominator == nullptr || !isShortEnough(*denominator))
        return Unit::Decimal;
    return labels == Labels::Paths && countsPaths ? Unit::Paths : Unit::Fraction;
}

Unit unitOfTotals(const Frame& frame, Labels labels)
{
    const bool countsPaths = labels == Labels::Paths && frame.exact && frame.exact->paths;
    const ExactMove* exact = exactMoveIn(countsPaths ? Unit::Paths : Unit::Fraction, frame);
    return unitFor(labels, exact != nullptr ? &exact->whole : nullptr, countsPaths);
}

const ExactMove* exactMoveIn(Unit unit, const Frame& frame)
{
    if (!frame.exact)
        return nullptr;
    return unit == Unit::Paths ? &frame.exact->paths.value() : &*frame.exact;
}

Amount amountOf(const LongRunValue& value)
{
    const Amount amount{value.value, value.value == Real(1.0)};
    return value.exact ? amount.withExact(value.exact->get_num(), value.exact->get_den()) : amount;
}

} // namespace knightfall
