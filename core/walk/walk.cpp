#include "core/kernel/step_kernel.h"
#include "core/kernel/stepper.h"
#include "core/walk/layer_data.h"

#include <knightfall/walk.h>

#include <cmath>

namespace knightfall {

struct Walk::State {
    int lastMove;
    Stepper stepper;
    Ledger ledger{};
    detail::AbsorbedMass absorbed{};
};

Walk::Walk(const Scenario& scenario, int threads)
    : m_state(new State{scenario.moves, Stepper(scenario, Direction::Forward, threads)})
{
    for (const std::size_t phase : {0U, 1U})
        m_state->absorbed.byPhase[phase].resize(m_state->stepper.plan()->phases[phase].sinks.size());
}

Walk::Walk(Walk&& other) noexcept = default;
Walk& Walk::operator=(Walk&& other) noexcept = default;
Walk::~Walk() = default;

int Walk::move() const
{
    return m_state->stepper.move();
}

const Totals& Walk::totals() const
{
    return m_state->ledger.totals();
}

Layer Walk::layer() const
{
    const Stepper& stepper = m_state->stepper;
    const std::span<const double> arrived = stepper.arrived();
    return Layer(std::make_shared<detail::LayerData>(detail::LayerData{
        stepper.plan(), move(), Field(std::make_shared<detail::FieldData>(stepper.snapshot())),
        m_state->ledger, m_state->absorbed, std::vector(arrived.begin(), arrived.end())}));
}

bool Walk::step()
{
    Stepper& stepper = m_state->stepper;
    if (stepper.move() >= m_state->lastMove)
        return false;
    stepper.step();

    const std::span<const double> arrived = stepper.arrived();
    const std::size_t firstGoal = stepper.plan()->phase(stepper.phase()).firstGoal;
    m_state->ledger.enter(Real(kernel::sum(arrived.first(firstGoal)), stepper.exponent()),
                          Real(kernel::sum(arrived.subspan(firstGoal)), stepper.exponent()),
                          [&] { return stepper.sum(); });

    // Past this point the whole layer is too small to change any sink's absorbed mass.
    if (const int bits = stepper.exponent() + detail::AbsorbedMass::bits; bits > -1000) {
        const double unit = std::ldexp(1.0, bits);
        std::vector<double>& absorbed = m_state->absorbed.byPhase[static_cast<std::size_t>(stepper.phase())];
        for (std::size_t sink = 0; sink < arrived.size(); ++sink)
            absorbed[sink] += arrived[sink] * unit;
    }
    return true;
}

void Walk::resume(const Layer& layer)
{
    const detail::LayerData& data = *layer.m_data;
    const StepPlan& plan = *m_state->stepper.plan();
    if (data.plan->phases[0].sinks != plan.phases[0].sinks ||
        data.plan->phases[1].sinks != plan.phases[1].sinks)
        throw InputError("the layer to resume from is of another board, or has other holes or goals");
    m_state->stepper.restore(detail::FieldData::of(data.onBoard), data.move, data.arrived);
    m_state->ledger = data.ledger;
    m_state->absorbed = data.absorbed;
}

Totals solve(const Scenario& scenario, const Progress& progress)
{
    Walk walk(scenario);
    while (walk.step()) {
        if (progress && walk.move() % 16 == 0)
            progress(static_cast<double>(walk.move()) / scenario.moves);
    }
    return walk.totals();
}

} // namespace knightfall
