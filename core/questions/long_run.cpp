#include "core/long_run/solver/decay_rate.h"
#include "core/questions/answers.h"

#include <knightfall/long_run.h>

namespace knightfall {
namespace {

Field fieldOfMap(LongRunMap map, const Scenario& scenario, const Progress& progress)
{
    validateLongRun(scenario);
    return fieldOf(LongRunCache<Wide>().map(map, Rules(scenario), scenario.start, progress), scenario.board);
}

} // namespace

void validateLongRun(const Scenario& scenario)
{
    validate(scenario);
    if (scenario.endless)
        throw InputError(
            "the endless board has no long run; it answers only questions with a number of moves");
    if (scenario.board.squares() > limits::longRunSquares) {
        throw InputError("board " + toText(scenario.board) + " is too large for the long run; the limit is " +
                         std::to_string(limits::longRunSquares) + " squares (512x512)");
    }
    if (const auto steps = std::ssize(scenario.steps);
        scenario.board.squares() * steps > limits::longRunSquaresTimesSteps) {
        throw InputError("board " + toText(scenario.board) + " is too large for the long run; with " +
                         std::to_string(steps) + " moves to choose from, the limit is " +
                         std::to_string(limits::longRunSquaresTimesSteps / steps) + " squares");
    }
}

LongRun longRun(const Scenario& scenario, const Progress& progress)
{
    validateLongRun(scenario);
    const Rules rules(scenario);
    const Chain chain = Chain::from(rules, scenario.start, progress);
    LongRun run{.decayRate = 1};
    {
        // The outlook is freed before the decay rate needs the memory.
        LongRunCache<Wide> cache;
        run.canEnd = cache.solveOutlook(chain, rules, Shares::Skip, partOf(progress, 0, 0.4)).canEnd();
        run.lifetime =
            answerFrom({Ask::ExpectedMoves}, {.scenario = scenario, .rules = rules, .longRun = &cache})
                .amount.value;
    }
    if (!run.lifetime.isInfinite()) {
        run.expectedMoves = run.lifetime.toDouble();
        run.decayRate = decayRate(chain, partOf(progress, 0.4, 1));
    }
    return run;
}

Field lifetimes(const Scenario& scenario, const Progress& progress)
{
    return fieldOfMap(LongRunMap::Lifetime, scenario, progress);
}

Field reachChances(const Scenario& scenario, const Progress& progress)
{
    return fieldOfMap(LongRunMap::Reach, scenario, progress);
}

Field expectedVisits(const Scenario& scenario, const Progress& progress)
{
    return fieldOfMap(LongRunMap::Visits, scenario, progress);
}

Field longRunShares(const Scenario& scenario, const Progress& progress)
{
    return fieldOfMap(LongRunMap::Share, scenario, progress);
}

} // namespace knightfall
