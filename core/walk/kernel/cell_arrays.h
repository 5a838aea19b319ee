#pragma once

#include "core/numbers/wide.h"
#include "core/walk/kernel/step_plan.h"

#include <functional>
#include <span>

namespace knightfall {

/// The cells [`begin`, `end`).
struct CellRange {
    Cell begin = 0;
    Cell end = 0;
};

/// Two arrays, and the move that turns one into the other. `Number` is `double`, which uses the vector
/// kernel, or the far slower `Wide`.
template <typename Number>
class CellArrays {
public:
    /// Calls the job for ranges that together make up the given one, perhaps on several threads.
    using Splitter = std::function<void(CellRange, const std::function<void(CellRange)>& job)>;

    /// Every cell starts at 0. `plan` must outlive the arrays.
    explicit CellArrays(const StepPlan& plan);
    CellArrays(const CellArrays&) = delete;
    CellArrays(CellArrays&&) noexcept = default;
    CellArrays& operator=(CellArrays&&) noexcept = default;
    ~CellArrays() = default;

    [[nodiscard]] std::span<Number> cells(CellRange range) const
    {
        return {m_cells + range.begin, m_cells + range.end};
    }
    [[nodiscard]] Number& operator[](Cell cell) const { return m_cells[cell]; }

    /// What the latest move put on each sink of `phase` before emptying it.
    [[nodiscard]] std::span<Number> arrived(int phase)
    {
        return std::span(m_arrived).first(m_plan->phase(phase).sinks.size());
    }
    [[nodiscard]] std::span<const Number> arrived(int phase) const
    {
        return std::span(m_arrived).first(m_plan->phase(phase).sinks.size());
    }

    /// Sets `range` to 0 in both arrays.
    void clear(CellRange range);
    /// Both arrays must be 0 outside `range`, also after the move.
    void move(int fromPhase, int toPhase, CellRange range, const Splitter& split);
    void emptySinks(int phase);

private:
    void gather(const StepPlan::Phase& phase, CellRange range);
    void liftDetours(const StepPlan::Phase& phase);
    void pushDetours(const StepPlan::Phase& phase);
    void pullDetours(const StepPlan::Phase& phase);

    const StepPlan* m_plan;
    /// Holds the two arrays below.
    std::vector<Number> m_storage;
    Number* m_cells;
    Number* m_next;
    std::vector<Number> m_lifted;
    std::vector<Number> m_arrived;
};

} // namespace knightfall
