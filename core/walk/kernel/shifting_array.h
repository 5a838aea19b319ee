#pragma once

#include "core/walk/kernel/step_plan.h"
#include "core/walk/kernel/thread_pool.h"

#include <span>

namespace knightfall {

/// The cells of one layer, which a gather turns into those of the next.
///
/// The next layer is written over the old one, a few rows to one side, where the old cells have just been
/// read for the last time. The move after that shifts it back. So a large board needs the memory of one
/// layer, not two, and is written where the cache already holds it.
template <typename Number>
class ShiftingArray {
public:
    /// Works out `out` from the old layer, in which the first cell of `out` is at `in`.
    using Gather = std::function<void(const Number* in, std::span<Number> out)>;

    /// Every cell starts at 0.
    explicit ShiftingArray(const StepPlan& plan);

    /// Valid until the next gather.
    [[nodiscard]] Number* cells() { return m_storage.data() + m_origin; }
    [[nodiscard]] const Number* cells() const { return m_storage.data() + m_origin; }

    /// Makes each cell of `range` the sum of its sources. All other cells must be 0, and stay so. The range
    /// must hold that of the gather before, but for what has been cleared. `pool` may be null.
    void gather(const Gather& gatherRun, CellRange range, ThreadPool* pool);
    /// Sets `range` to 0. It may spoil any other cell, so a new layer must be copied in afterwards.
    void clear(CellRange range);

private:
    /// The cells of one thread's part whose new place the thread beside it still reads.
    struct Seam {
        CellRange range;
        std::vector<Number> cells;
    };

    [[nodiscard]] bool shiftsDown() const { return m_origin > 0; }
    [[nodiscard]] Number* nextCells() { return m_storage.data() + m_shift - m_origin; }
    CellRange takeLeading(CellRange& range, Cell count) const;
    void gatherInPlace(const Gather& gatherRun, CellRange range);
    void gatherOnThreads(const Gather& gatherRun, CellRange range, ThreadPool& pool);

    Cell m_size;
    /// How far from a cell a gather may look.
    Cell m_reach;
    Cell m_shift;
    /// Where cell 0 is in the storage: 0 or `m_shift`.
    Cell m_origin = 0;
    std::vector<Number> m_storage;
    std::vector<Seam> m_seams;
};

} // namespace knightfall
