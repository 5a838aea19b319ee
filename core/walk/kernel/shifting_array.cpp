#include "core/walk/kernel/shifting_array.h"

#include "core/walk/kernel/cell_arithmetic.h"
#include "core/walk/kernel/step_kernel.h"

#include <algorithm>

namespace knightfall {
namespace {

/// Long enough for the vector loop to pay, and short enough for the second-level cache.
constexpr Cell cellsPerRun = 8192;

/// A shift of `least` cells or a little more. A load waits for any recent store at the same offset in another
/// 4 KB page, so this keeps each source's offset as far as it can from its target's.
Cell shiftOfAtLeast(Cell least, const StepPlan& plan)
{
    constexpr Cell page = 4096 / sizeof(double);
    const auto clearance = [&](Cell apart) {
        Cell nearest = page;
        for (const Cell distance : plan.phases[0].distances)
            nearest = std::min(nearest, std::abs((apart + distance + page / 2) % page - page / 2));
        return nearest;
    };
    // Whole cache lines, so that sources keep their alignment.
    Cell best = (least + 7) / 8 * 8;
    for (Cell apart = best; least > page && apart < least + page; apart += 16)
        best = clearance(apart) > clearance(best) ? apart : best;
    return best;
}

} // namespace

template <typename Number>
ShiftingArray<Number>::ShiftingArray(const StepPlan& plan)
    : m_size(plan.layout.size()), m_reach(plan.layout.begin() + kernel::overread),
      m_shift(shiftOfAtLeast(m_reach + std::min(cellsPerRun, plan.layout.end() - plan.layout.begin()), plan)),
      m_storage(static_cast<std::size_t>(m_shift + plan.layout.size() + kernel::overread))
{
}

template <typename Number>
void ShiftingArray<Number>::clear(CellRange range)
{
    for (Number* layer : {cells(), nextCells()})
        std::fill(layer + range.begin, layer + std::max(range.begin, range.end), Number());
}

template <typename Number>
void ShiftingArray<Number>::gather(const Gather& gatherRun, CellRange range, ThreadPool* pool)
{
    if (pool != nullptr)
        gatherOnThreads(gatherRun, range, *pool);
    else
        gatherInPlace(gatherRun, range);

    // The trailing end of the old layer is still there, among cells that must be 0.
    const CellRange stale =
        shiftsDown()
            ? CellRange{std::max(range.end, range.begin + m_shift), std::min(range.end + m_shift, m_size)}
            : CellRange{std::max<Cell>(range.begin - m_shift, 0), std::min(range.begin, range.end - m_shift)};
    m_origin = m_shift - m_origin;
    if (stale.size() > 0)
        std::fill_n(cells() + stale.begin, stale.size(), Number());
}

/// Takes up to `count` cells off that end of `range` towards which the layer shifts.
template <typename Number>
CellRange ShiftingArray<Number>::takeLeading(CellRange& range, Cell count) const
{
    const CellRange whole = range;
    if (shiftsDown()) {
        range.begin = std::min(range.begin + count, range.end);
        return {whole.begin, range.begin};
    }
    range.end = std::max(range.end - count, range.begin);
    return {range.end, whole.end};
}

template <typename Number>
void ShiftingArray<Number>::gatherInPlace(const Gather& gatherRun, CellRange range)
{
    while (range.size() > 0) {
        const CellRange run = takeLeading(range, m_shift - m_reach);
        gatherRun(cells() + run.begin, {nextCells() + run.begin, nextCells() + run.end});
    }
}

template <typename Number>
void ShiftingArray<Number>::gatherOnThreads(const Gather& gatherRun, CellRange range, ThreadPool& pool)
{
    const int parts = pool.threads();
    while (std::ssize(m_seams) < parts)
        m_seams.push_back(
            {{}, std::vector<Number>(static_cast<std::size_t>(m_shift + m_reach + kernel::overread))});
    const int leading = shiftsDown() ? 0 : parts - 1;
    pool.run(parts, [&](int part) {
        CellRange rest{range.begin + range.size() * part / parts,
                       range.begin + range.size() * (part + 1) / parts};
        Seam& seam = m_seams[static_cast<std::size_t>(part)];
        seam.range = takeLeading(rest, part == leading ? 0 : m_shift + m_reach);
        gatherRun(cells() + seam.range.begin, {seam.cells.data(), seam.cells.data() + seam.range.size()});
        gatherInPlace(gatherRun, rest);
    });
    for (Seam& seam : m_seams)
        std::move(seam.cells.begin(), seam.cells.begin() + seam.range.size(), nextCells() + seam.range.begin);
}

template class ShiftingArray<double>;
template class ShiftingArray<Wide>;
template class ShiftingArray<mpz_class>;
template class ShiftingArray<Residue>;

} // namespace knightfall
