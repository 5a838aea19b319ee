#include "core/walk/absorbed_mass.h"

#include <cmath>
#include <utility>

namespace knightfall {

AbsorbedMass::AbsorbedMass(const StepPlan& plan)
{
    for (const std::size_t phase : {0U, 1U})
        m_phases[phase].recent.resize(plan.phases[phase].sinks.size());
}

void AbsorbedMass::add(const Stepper& stepper)
{
    stepper.withArrived([&](auto arrived) { this->add(arrived, stepper); });
}

void AbsorbedMass::add(std::span<const double> arrived, const Stepper& stepper)
{
    if (const int exponent = stepper.lastExponent(); exponent != m_exponent) {
        if (stepper.move() > 1)
            settle();
        m_exponent = exponent;
    }
    const double unit = std::ldexp(1.0, stepper.exponent() - m_exponent);
    std::vector<double>& recent = m_phases[static_cast<std::size_t>(stepper.phase())].recent;
    for (std::size_t sink = 0; sink < arrived.size(); ++sink)
        recent[sink] += arrived[sink] * unit;
}

void AbsorbedMass::add(std::span<const Wide> arrived, const Stepper& stepper)
{
    std::vector<Real>& settled = m_phases[static_cast<std::size_t>(stepper.phase())].settled;
    settled.resize(arrived.size());
    for (std::size_t sink = 0; sink < arrived.size(); ++sink)
        settled[sink] += arrived[sink].toReal().timesTwoTo(stepper.exponent());
}

void AbsorbedMass::settle()
{
    for (auto& [recent, settled] : m_phases) {
        settled.resize(recent.size());
        for (std::size_t sink = 0; sink < recent.size(); ++sink) {
            if (recent[sink] > 0)
                settled[sink] += Real(std::exchange(recent[sink], 0.0), m_exponent);
        }
    }
}

Real AbsorbedMass::at(int phase, std::size_t sink) const
{
    const auto& [recent, settled] = m_phases[static_cast<std::size_t>(phase)];
    return std::min(Real(recent[sink], m_exponent) + (settled.empty() ? Real() : settled[sink]), Real(1.0));
}

Real AbsorbedMass::peak(const StepPlan& plan, Fate fate) const
{
    Real peak;
    for (const int phase : {0, 1}) {
        const StepPlan::Phase& own = plan.phase(phase);
        const std::size_t end = fate == Fate::Lost ? own.firstGoal : own.sinks.size();
        for (std::size_t sink = fate == Fate::Lost ? 0 : own.firstGoal; sink < end; ++sink)
            peak = std::max(peak, at(phase, sink));
    }
    return peak;
}

std::size_t AbsorbedMass::bytes() const
{
    std::size_t total = 0;
    for (const auto& [recent, settled] : m_phases)
        total += recent.size() * sizeof(double) + settled.size() * sizeof(Real);
    return total;
}

} // namespace knightfall
