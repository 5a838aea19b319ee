#include "core/walk/kernel/cell_arrays.h"

#include <algorithm>
#include <utility>

namespace knightfall {

template <typename Number>
CellArrays<Number>::CellArrays(const StepPlan& plan)
    : m_plan(&plan), m_layer(plan),
      m_ofDetours(std::max(plan.phases[0].detours.size(), plan.phases[1].detours.size())),
      m_ofJumps(std::max(plan.phases[0].jumps.size(), plan.phases[1].jumps.size())),
      m_arrived(std::max(plan.phases[0].sinks.size(), plan.phases[1].sinks.size()))
{
}

template <typename Number>
CellRange CellArrays<Number>::move(int fromPhase, int toPhase, CellRange range, ThreadPool* pool)
{
    const StepPlan::Phase& from = m_plan->phase(fromPhase);
    const StepPlan::Phase& to = m_plan->phase(toPhase);
    // A detour's targets lie beyond any jump already, so only the gather may see the jumps.
    if (m_plan->direction == Direction::Forward) {
        lift(detoursOf(from));
        m_layer.gather(to, range, pool);
        lift(jumpsOf(to));
        push(jumpsOf(to), range);
        push(detoursOf(from), range);
    } else {
        pull(detoursOf(to));
        pull(jumpsOf(from));
        place(jumpsOf(from));
        m_layer.gather(to, range, pool);
        place(detoursOf(to));
    }
    emptySinks(toPhase);
    return range;
}

template <typename Number>
void CellArrays<Number>::emptySinks(int phase)
{
    Number* const cells = m_layer.cells();
    Number* arrived = m_arrived.data();
    for (const std::int32_t sink : m_plan->phase(phase).sinks)
        *arrived++ = std::exchange(cells[sink], Number());
}

template <typename Number>
void CellArrays<Number>::lift(Held held)
{
    Number* const cells = m_layer.cells();
    for (const StepPlan::Detour& detour : held.detours)
        *held.values++ = std::exchange(cells[detour.cell], Number());
}

template <typename Number>
void CellArrays<Number>::push(Held held, CellRange& reached)
{
    Number* const cells = m_layer.cells();
    for (const StepPlan::Detour& detour : held.detours) {
        const Number share = *held.values++ / Number(detour.divisor);
        if (share == Number())
            continue;
        reached = reached.joined(detour.span);
        for (const StepPlan::Target& target : held.targets.subspan(detour.first, detour.count))
            cells[target.cell] += share * Number(target.weight);
    }
}

template <typename Number>
void CellArrays<Number>::pull(Held held)
{
    const Number* const cells = m_layer.cells();
    for (const StepPlan::Detour& detour : held.detours) {
        Number total{};
        for (const StepPlan::Target& target : held.targets.subspan(detour.first, detour.count))
            total += cells[target.cell] * Number(target.weight);
        *held.values++ = total / Number(detour.divisor);
    }
}

template <typename Number>
void CellArrays<Number>::place(Held held)
{
    Number* const cells = m_layer.cells();
    for (const StepPlan::Detour& detour : held.detours)
        cells[detour.cell] = *held.values++;
}

template class CellArrays<double>;
template class CellArrays<Wide>;

} // namespace knightfall
