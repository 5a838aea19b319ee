#include "core/scenario/extent.h"
#include "core/walk/kernel/stepper.h"

#include <knightfall/survival.h>

#include <algorithm>

namespace knightfall {

struct SurvivalPass::State {
    State(const Scenario& scenario, int threads)
        : lastMove(scenario.moves), starts(startRegion(scenario)),
          stepper(scenario, backwardRegion(scenario), Direction::Backward, threads)
    {
        std::ranges::copy_if(scenario.goals, std::inserter(startingGoals, startingGoals.end()),
                             [&](Square goal) { return isStart(scenario, goal); });
    }

    int lastMove;
    Region starts;
    Stepper stepper;
    std::set<Square> startingGoals;
};

SurvivalPass::SurvivalPass(const Scenario& scenario, int threads)
{
    validate(scenario);
    m_state = std::make_unique<State>(scenario, threads);
}

SurvivalPass::SurvivalPass(SurvivalPass&& other) noexcept = default;
SurvivalPass& SurvivalPass::operator=(SurvivalPass&& other) noexcept = default;
SurvivalPass::~SurvivalPass() = default;

int SurvivalPass::move() const
{
    return m_state->stepper.move();
}

// A goal that is a start has the chance of a walk that sets out from it. But a walk that lands there is over,
// so the stepper sets that chance aside, among the arrivals, where no other square can gather it.

Real SurvivalPass::at(Square start) const
{
    const Stepper& stepper = m_state->stepper;
    const StepPlan& plan = *stepper.plan();
    if (m_state->starts.nearestTo(start) != start)
        return {};
    const auto sink = plan.sinkOf(start);
    const auto arrival = [&](auto cells) { return toReal(cells[*sink]).timesTwoTo(stepper.exponent()); };
    const bool isGoal = sink && *sink >= plan.phase(0).firstGoal;
    if (isGoal && !m_state->startingGoals.contains(start))
        return {};
    return std::min(isGoal ? stepper.withArrived(arrival) : stepper.at(start), Real(1.0));
}

SurvivalLayer SurvivalPass::layer() const
{
    const Stepper& stepper = m_state->stepper;
    const StepPlan::Phase& phase = stepper.plan()->phase(0);
    auto field = std::make_shared<detail::FieldData>(stepper.snapshot());
    field->region = m_state->starts;
    stepper.withArrived([&](auto cells) {
        for (const Square goal : m_state->startingGoals) {
            if (const auto sink = stepper.plan()->sinkOf(goal))
                field->set(phase.sinks[*sink], toReal(cells[*sink]));
        }
    });
    return {move(), Field(field)};
}

bool SurvivalPass::step()
{
    if (move() >= m_state->lastMove)
        return false;
    // Every square is the answer for a start, so none may be dropped.
    m_state->stepper.step({});
    return true;
}

void SurvivalPass::resume(const SurvivalLayer& layer)
{
    m_state->stepper.restore(detail::FieldData::of(layer.byStart()), layer.move());
}

} // namespace knightfall
