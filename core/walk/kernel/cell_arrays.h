#pragma once

#include "core/walk/kernel/cell_arithmetic.h"
#include "core/walk/kernel/shifting_array.h"

namespace knightfall {

/// A layer's cells, and the move that turns them into the next layer's. `Number` is one that has a
/// `CellArithmetic`.
template <typename Number>
class CellArrays {
public:
    /// Every cell starts at 0. `plan` must outlive the arrays.
    CellArrays(const StepPlan& plan, CellArithmetic<Number> arithmetic);

    [[nodiscard]] const CellArithmetic<Number>& arithmetic() const { return m_arithmetic; }

    [[nodiscard]] std::span<Number> cells(CellRange range)
    {
        return {m_layer.cells() + range.begin, m_layer.cells() + range.end};
    }
    [[nodiscard]] std::span<const Number> cells(CellRange range) const
    {
        return {m_layer.cells() + range.begin, m_layer.cells() + range.end};
    }
    [[nodiscard]] Number& operator[](Cell cell) { return m_layer.cells()[cell]; }
    [[nodiscard]] const Number& operator[](Cell cell) const { return m_layer.cells()[cell]; }

    /// What the latest move put on each sink of `phase` before emptying it.
    [[nodiscard]] std::span<Number> arrived(int phase)
    {
        return std::span(m_arrived).first(m_plan->phase(phase).sinks.size());
    }
    [[nodiscard]] std::span<const Number> arrived(int phase) const
    {
        return std::span(m_arrived).first(m_plan->phase(phase).sinks.size());
    }

    /// As `ShiftingArray::clear()`.
    void clear(CellRange range) { m_layer.clear(range); }
    /// `range` holds every cell above 0. Returns a range that does so after the move. `pool` may be null.
    [[nodiscard]] CellRange move(int fromPhase, CellRange range, ThreadPool* pool);
    void emptySinks(int phase);

private:
    /// The move of every square but the detours.
    void movePlainly(const StepPlan::Phase& to, CellRange range, ThreadPool* pool);
    /// Replaces each cell by the sum of all others on its lines.
    void sumAlongLines();

    /// Takes the mass of detours or jumps out of the layer, so that it does not go the plain way.
    template <typename Special>
    void lift(const std::vector<Special>& specials, std::vector<Number>& held);
    /// Puts the values that are held for detours or jumps in the layer.
    template <typename Special>
    void place(const std::vector<Special>& specials, std::vector<Number>& held);

    /// Forward, the lifted mass is sent on, and `reached` is widened to hold where it went.
    void pushDetours(const StepPlan::Phase& phase, CellRange& reached);
    void pushJumps(const StepPlan::Phase& phase, CellRange& reached);
    /// Backward, the values that are to be placed are worked out.
    void pullDetours(const StepPlan::Phase& phase);
    void pullJumps(const StepPlan::Phase& phase);

    const StepPlan* m_plan;
    CellArithmetic<Number> m_arithmetic;
    ShiftingArray<Number> m_layer;
    /// A value for each detour and each jump, which is kept aside while the layer changes.
    std::vector<Number> m_ofDetours;
    std::vector<Number> m_ofJumps;
    std::vector<Number> m_arrived;
    /// A slider's sum along the lines of each cell. All are 0 between moves.
    std::vector<Number> m_lineSums;
};

} // namespace knightfall
