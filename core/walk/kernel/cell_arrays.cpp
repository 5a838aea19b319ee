#include "core/walk/kernel/cell_arrays.h"

#include <algorithm>
#include <utility>

namespace knightfall {
namespace {

/// Leaves 0 in `from`. A long number keeps its memory, which `std::exchange` would free.
template <typename Number>
void transfer(Number& from, Number& to)
{
    const Number zero{};
    std::ranges::swap(from, to);
    from = zero;
}

} // namespace

template <typename Number>
CellArrays<Number>::CellArrays(const StepPlan& plan, CellArithmetic<Number> arithmetic)
    : m_plan(&plan), m_arithmetic(std::move(arithmetic)), m_layer(plan),
      m_ofDetours(std::max(plan.phases[0].detours.size(), plan.phases[1].detours.size())),
      m_ofJumps(std::max(plan.phases[0].jumps.size(), plan.phases[1].jumps.size())),
      m_arrived(std::max(plan.phases[0].sinks.size(), plan.phases[1].sinks.size())),
      m_lineSums(plan.rules->slides() ? static_cast<std::size_t>(plan.layout.end()) : 0)
{
}

template <typename Number>
CellRange CellArrays<Number>::move(int fromPhase, CellRange range, ThreadPool* pool)
{
    const int toPhase = m_plan->phaseAfter(fromPhase);
    const StepPlan::Phase& from = m_plan->phase(fromPhase);
    const StepPlan::Phase& to = m_plan->phase(toPhase);
    range = m_plan->spreadFrom(range);
    // A detour's targets lie beyond any jump already, so only the plain moves may see the jumps.
    if (m_plan->direction == Direction::Forward) {
        lift(from.detours, m_ofDetours);
        movePlainly(to, range, pool);
        lift(to.jumps, m_ofJumps);
        pushJumps(to, range);
        pushDetours(from, range);
    } else {
        pullDetours(to);
        pullJumps(from);
        place(from.jumps, m_ofJumps);
        movePlainly(to, range, pool);
        place(to.detours, m_ofDetours);
    }
    emptySinks(toPhase);
    return range;
}

template <typename Number>
void CellArrays<Number>::movePlainly(const StepPlan::Phase& to, CellRange range, ThreadPool* pool)
{
    if (!m_plan->rules->slides()) {
        const auto gatherRun = [this, &to](const Number* in, std::span<Number> out) {
            m_arithmetic.gather(in, out, to.distances, *m_plan);
        };
        m_layer.gather(gatherRun, range, pool);
        return;
    }
    const bool isForward = m_plan->direction == Direction::Forward;
    if (!isForward)
        sumAlongLines();
    for (const StepPlan::Slide& slide : m_plan->slides)
        m_arithmetic.divide((*this)[slide.cell], slide.split);
    if (isForward)
        sumAlongLines();
}

template <typename Number>
void CellArrays<Number>::sumAlongLines()
{
    Number* const cells = m_layer.cells();
    Number* const sums = m_lineSums.data();
    // The line's total less the cell itself would be quicker, but would lose a small sum beside a large cell.
    for (const auto& [first, step, length] : m_plan->lines) {
        Number before{};
        Number after{};
        Cell rising = first;
        Cell falling = first + (length - 1) * step;
        for (int count = 1; count < length; ++count, rising += step, falling -= step) {
            m_arithmetic.add(before, cells[rising]);
            m_arithmetic.add(sums[rising + step], before);
            m_arithmetic.add(after, cells[falling]);
            m_arithmetic.add(sums[falling - step], after);
        }
    }
    for (std::size_t cell = 0; cell < m_lineSums.size(); ++cell)
        transfer(sums[cell], cells[cell]);
}

template <typename Number>
void CellArrays<Number>::emptySinks(int phase)
{
    Number* const cells = m_layer.cells();
    Number* arrived = m_arrived.data();
    for (const std::int32_t sink : m_plan->phase(phase).sinks)
        transfer(cells[sink], *arrived++);
}

template <typename Number>
template <typename Special>
void CellArrays<Number>::lift(const std::vector<Special>& specials, std::vector<Number>& held)
{
    Number* const cells = m_layer.cells();
    for (std::size_t index = 0; index < specials.size(); ++index)
        transfer(cells[specials[index].cell], held[index]);
}

template <typename Number>
template <typename Special>
void CellArrays<Number>::place(const std::vector<Special>& specials, std::vector<Number>& held)
{
    Number* const cells = m_layer.cells();
    for (std::size_t index = 0; index < specials.size(); ++index)
        transfer(held[index], cells[specials[index].cell]);
}

template <typename Number>
void CellArrays<Number>::pushDetours(const StepPlan::Phase& phase, CellRange& reached)
{
    Number* const cells = m_layer.cells();
    Number* held = m_ofDetours.data();
    for (const StepPlan::Detour& detour : phase.detours) {
        Number& share = *held++;
        if (share == Number())
            continue;
        m_arithmetic.divide(share, detour.split);
        reached = reached.joined(detour.span);
        for (const StepPlan::Target& target : phase.targetsOf(detour))
            m_arithmetic.addShare(cells[target.cell], share, target);
    }
}

template <typename Number>
void CellArrays<Number>::pushJumps(const StepPlan::Phase& phase, CellRange& reached)
{
    const Number* held = m_ofJumps.data();
    for (const StepPlan::Jump& jump : phase.jumps) {
        const Number& mass = *held++;
        if (!jump.head || mass == Number())
            continue;
        reached = reached.joined({*jump.head, *jump.head + 1});
        m_arithmetic.add((*this)[*jump.head], mass);
    }
}

template <typename Number>
void CellArrays<Number>::pullDetours(const StepPlan::Phase& phase)
{
    const Number* const cells = m_layer.cells();
    Number* held = m_ofDetours.data();
    for (const StepPlan::Detour& detour : phase.detours) {
        Number total{};
        for (const StepPlan::Target& target : phase.targetsOf(detour))
            m_arithmetic.addShare(total, cells[target.cell], target);
        m_arithmetic.divide(total, detour.split);
        *held++ = std::move(total);
    }
}

template <typename Number>
void CellArrays<Number>::pullJumps(const StepPlan::Phase& phase)
{
    Number* held = m_ofJumps.data();
    for (const StepPlan::Jump& jump : phase.jumps)
        *held++ = jump.head ? (*this)[*jump.head] : Number();
}

template class CellArrays<double>;
template class CellArrays<Wide>;
template class CellArrays<mpz_class>;
template class CellArrays<Residue>;

} // namespace knightfall
