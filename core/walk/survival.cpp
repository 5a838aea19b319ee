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
    }

    int lastMove;
    Region starts;
    Stepper stepper;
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

// A walk may start on a goal, so a goal has a chance of its own. But a walk that lands there is over, so
// the stepper sets that chance aside, among the arrivals, where no other square can gather it.

Real SurvivalPass::at(Square start) const
{
    const Stepper& stepper = m_state->stepper;
    const StepPlan& plan = *stepper.plan();
    if (m_state->starts.nearestTo(start) != start)
        return {};
    const auto sink = plan.sinkOf(start);
    const auto arrival = [&](auto cells) { return toReal(cells[*sink]).timesTwoTo(stepper.exponent()); };
    const bool isGoal = sink && *sink >= plan.phase(0).firstGoal;
    return std::min(isGoal ? stepper.withArrived(arrival) : stepper.at(start), Real(1.0));
}

SurvivalLayer SurvivalPass::layer() const
{
    const Stepper& stepper = m_state->stepper;
    const StepPlan::Phase& phase = stepper.plan()->phase(0);
    auto field = std::make_shared<detail::FieldData>(stepper.snapshot());
    field->region = m_state->starts;
    stepper.withArrived([&](auto cells) {
        for (std::size_t goal = phase.firstGoal; goal < cells.size(); ++goal)
            field->set(phase.sinks[goal], toReal(cells[goal]));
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
