#pragma once

#include "core/walk/kernel/shifting_array.h"

namespace knightfall {

/// A layer's cells, and the move that turns them into the next layer's. `Number` is `double`, which uses the
/// vector kernel, or the far slower `Wide`.
template <typename Number>
class CellArrays {
public:
    /// Every cell starts at 0. `plan` must outlive the arrays.
    explicit CellArrays(const StepPlan& plan);

    [[nodiscard]] std::span<Number> cells(CellRange range)
    {
        return {m_layer.cells() + range.begin, m_layer.cells() + range.end};
    }
    [[nodiscard]] std::span<const Number> cells(CellRange range) const
    {
        return {m_layer.cells() + range.begin, m_layer.cells() + range.end};
    }
    [[nodiscard]] Number& operator[](Cell cell) { return m_layer.cells()[cell]; }
    [[nodiscard]] Number operator[](Cell cell) const { return m_layer.cells()[cell]; }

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
    /// `range` holds every cell above 0, and all that a plain leap reaches from them. Returns the range that
    /// also holds what the detours reached. `pool` may be null.
    [[nodiscard]] CellRange move(int fromPhase, int toPhase, CellRange range, ThreadPool* pool);
    void emptySinks(int phase);

private:
    /// Detours, each with a value that is kept aside while the layer changes.
    struct Held {
        std::span<const StepPlan::Detour> detours;
        std::span<const StepPlan::Target> targets;
        Number* values = nullptr;
    };

    [[nodiscard]] Held detoursOf(const StepPlan::Phase& phase)
    {
        return {phase.detours, phase.targets, m_ofDetours.data()};
    }
    [[nodiscard]] Held jumpsOf(const StepPlan::Phase& phase)
    {
        return {phase.jumps, phase.targets, m_ofJumps.data()};
    }

    /// Takes their mass out of the layer, so that it does not go the plain way.
    void lift(Held held);
    /// Shares that mass among their targets.
    void push(Held held, CellRange& reached);
    /// Works out their next values from their targets.
    void pull(Held held);
    /// Puts those values in the layer.
    void place(Held held);

    const StepPlan* m_plan;
    ShiftingArray<Number> m_layer;
    std::vector<Number> m_ofDetours;
    std::vector<Number> m_ofJumps;
    std::vector<Number> m_arrived;
};

} // namespace knightfall
