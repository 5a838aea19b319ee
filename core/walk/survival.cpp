#include "core/kernel/stepper.h"

#include <knightfall/survival.h>

#include <algorithm>

namespace knightfall {

struct SurvivalPass::State {
    int lastMove;
    Stepper stepper;
};

SurvivalPass::SurvivalPass(const Scenario& scenario, int threads)
    : m_state(new State{scenario.moves, Stepper(scenario, Direction::Backward, threads)})
{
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
    if (!plan.layout.board().contains(start))
        return {};
    const auto sink = plan.sinkOf(start);
    if (sink && *sink >= plan.phase(0).firstGoal)
        return Real(stepper.arrived()[*sink], stepper.exponent());
    return stepper.at(start);
}

SurvivalLayer SurvivalPass::layer() const
{
    const Stepper& stepper = m_state->stepper;
    const StepPlan::Phase& phase = stepper.plan()->phase(0);
    auto field = std::make_shared<detail::FieldData>(stepper.snapshot());
    for (std::size_t goal = phase.firstGoal; goal < phase.sinks.size(); ++goal) {
        const double value = stepper.arrived()[goal];
        field->cells[static_cast<std::size_t>(phase.sinks[goal] - field->first)] = value;
        field->peak = std::max(field->peak, value);
    }
    return {move(), Field(field)};
}

bool SurvivalPass::step()
{
    if (move() >= m_state->lastMove)
        return false;
    m_state->stepper.step();
    return true;
}

void SurvivalPass::resume(const SurvivalLayer& layer)
{
    m_state->stepper.restore(detail::FieldData::of(layer.byStart()), layer.move());
}

} // namespace knightfall
