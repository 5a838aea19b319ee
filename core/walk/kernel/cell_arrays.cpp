#include "core/walk/kernel/cell_arrays.h"

#include "core/walk/kernel/step_kernel.h"

#include <algorithm>
#include <utility>

namespace knightfall {
namespace {

/// How far apart the two arrays start. A load waits for any recent store at the same offset in another
/// 4 KB page, so this keeps each source's offset as far as it can from its target's.
Cell separation(const StepPlan& plan)
{
    constexpr Cell page = 4096 / sizeof(double);
    const Cell least = plan.layout.size() + kernel::overread;
    const auto clearance = [&](Cell apart) {
        Cell nearest = page;
        for (const Cell distance : plan.phases[0].distances)
            nearest = std::min(nearest, std::abs((apart + distance + page / 2) % page - page / 2));
        return nearest;
    };
    Cell best = least;
    for (Cell apart = least; least > page && apart < least + page; apart += 16)
        best = clearance(apart) > clearance(best) ? apart : best;
    return best;
}

void gatherCells(const double* in, std::span<double> out, std::span<const Cell> distances,
                 const StepPlan& plan)
{
    if (plan.onlyAdds)
        kernel::gather(in, out, distances);
    else
        kernel::gatherWeighted(in, out, distances, plan.factors);
}

void gatherCells(const Wide* in, std::span<Wide> out, std::span<const Cell> distances, const StepPlan& plan)
{
    for (Wide& cell : out) {
        Wide sum;
        for (std::size_t move = 0; move < distances.size(); ++move) {
            if (const Wide source = in[distances[move]]; !source.isZero())
                sum += plan.onlyAdds ? source : source * Wide(plan.factors[move]);
        }
        cell = sum;
        ++in;
    }
}

} // namespace

template <typename Number>
CellArrays<Number>::CellArrays(const StepPlan& plan)
    : m_plan(&plan), m_storage(2 * static_cast<std::size_t>(separation(plan))), m_cells(m_storage.data()),
      m_next(m_cells + m_storage.size() / 2),
      m_lifted(std::max(plan.phases[0].detours.size(), plan.phases[1].detours.size())),
      m_arrived(std::max(plan.phases[0].sinks.size(), plan.phases[1].sinks.size()))
{
}

template <typename Number>
void CellArrays<Number>::clear(CellRange range)
{
    for (Number* array : {m_cells, m_next})
        std::fill(array + range.begin, array + std::max(range.begin, range.end), Number());
}

template <typename Number>
void CellArrays<Number>::move(int fromPhase, int toPhase, CellRange range, const Splitter& split)
{
    const StepPlan::Phase& from = m_plan->phase(fromPhase);
    const StepPlan::Phase& to = m_plan->phase(toPhase);
    const bool forward = m_plan->direction == Direction::Forward;
    if (forward)
        liftDetours(from);
    if (split)
        split(range, [&](CellRange part) { gather(to, part); });
    else
        gather(to, range);
    if (forward)
        pushDetours(from);
    else
        pullDetours(to);
    std::swap(m_cells, m_next);
    emptySinks(toPhase);
}

template <typename Number>
void CellArrays<Number>::emptySinks(int phase)
{
    Number* arrived = m_arrived.data();
    for (const std::int32_t sink : m_plan->phase(phase).sinks)
        *arrived++ = std::exchange(m_cells[sink], Number());
}

template <typename Number>
void CellArrays<Number>::gather(const StepPlan::Phase& phase, CellRange range)
{
    gatherCells(m_cells + range.begin, {m_next + range.begin, m_next + range.end}, phase.distances, *m_plan);
}

/// Takes the detours' mass out of the array, so that the gather does not send it the plain way.
template <typename Number>
void CellArrays<Number>::liftDetours(const StepPlan::Phase& phase)
{
    Number* lifted = m_lifted.data();
    for (const StepPlan::Detour& detour : phase.detours)
        *lifted++ = std::exchange(m_cells[detour.cell], Number());
}

template <typename Number>
void CellArrays<Number>::pushDetours(const StepPlan::Phase& phase)
{
    const Number* lifted = m_lifted.data();
    for (const StepPlan::Detour& detour : phase.detours) {
        const Number share = *lifted++ / Number(detour.divisor);
        if (share == Number())
            continue;
        for (const StepPlan::Target& target : std::span(phase.targets).subspan(detour.first, detour.count))
            m_next[target.cell] += share * Number(target.weight);
    }
}

template <typename Number>
void CellArrays<Number>::pullDetours(const StepPlan::Phase& phase)
{
    for (const StepPlan::Detour& detour : phase.detours) {
        Number total{};
        for (const StepPlan::Target& target : std::span(phase.targets).subspan(detour.first, detour.count))
            total += m_cells[target.cell] * Number(target.weight);
        m_next[detour.cell] = total / Number(detour.divisor);
    }
}

template class CellArrays<double>;
template class CellArrays<Wide>;

} // namespace knightfall
