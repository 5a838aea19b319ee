#include "core/long_run/solver/solvers.h"
#include "core/questions/answerer.h"

#include <knightfall/long_run.h>

namespace knightfall {
namespace {

Field fieldOfMap(LongRunMap map, const Scenario& scenario, const Progress& progress)
{
    LongRunCache cache;
    cache.setScenario(scenario);
    return cache.layer(map, progress).field;
}

} // namespace

LongRun longRun(const Scenario& scenario, const Progress& ofMoves, const Progress& ofDecayRate)
{
    LongRunCache cache;
    cache.setScenario(scenario);
    const Chain chain = Chain::from(cache.rules(), scenario.start, ofMoves);
    LongRun run{.decayRate = 1, .canEnd = cache.fromStart<Wide>(TimeShares::Skip, ofMoves, &chain).canEnd()};
    run.lifetime =
        answerFrom({Ask::ExpectedMoves}, {.scenario = scenario, .rules = cache.rules(), .longRun = &cache})
            .amount.value;
    // The decay rate needs the memory.
    cache = {};
    if (!run.lifetime.isInfinite()) {
        run.expectedMoves = run.lifetime.toDouble();
        run.decayRate = decayRate(chain, ofDecayRate);
    }
    return run;
}

LongRun longRun(const Scenario& scenario, const Progress& progress)
{
    return longRun(scenario, heldAt(progress, 0), progress);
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
