#pragma once

#include "core/kernel/field_data.h"
#include "core/kernel/step_plan.h"
#include "core/kernel/thread_pool.h"

#include <memory>
#include <span>

namespace knightfall {

/// Two arrays, and the move that turns one into the other.
///
/// Cells count paths rather than chances: a move only adds, and its division by 8 goes into `exponent()`.
/// So a cell never shrinks into the slow subnormal range, and one rescaling every 128 moves prevents
/// overflow.
class Stepper {
public:
    /// At move 0: forward with all the mass on the start, backward with 1 on every square but the holes.
    Stepper(const Scenario& scenario, Direction direction, int threads);

    [[nodiscard]] const std::shared_ptr<const StepPlan>& plan() const { return m_plan; }
    [[nodiscard]] int move() const { return m_move; }
    [[nodiscard]] int phase() const { return m_phase; }
    [[nodiscard]] int exponent() const { return m_exponent; }

    /// The value of a square on the board; 0 for a sink after move 0.
    [[nodiscard]] Real at(Square square) const;
    [[nodiscard]] Real sum() const;

    /// What the latest move put on each sink of the present phase before emptying it, in cell units.
    [[nodiscard]] std::span<const double> arrived() const;

    void step();

    [[nodiscard]] detail::FieldData snapshot() const;

    /// Returns to a snapshot. Forward, `arrived` is what `arrived()` was then; backward, it is read from the
    /// sinks of `field`.
    void restore(const detail::FieldData& field, int move, std::span<const double> arrived = {});

private:
    [[nodiscard]] std::span<const double> live() const;
    void rescale();
    void gather(const StepPlan::Phase& phase);
    void liftDetours(const StepPlan::Phase& phase);
    void pushDetours(const StepPlan::Phase& phase);
    void pullDetours(const StepPlan::Phase& phase);
    void emptySinks(const StepPlan::Phase& phase);

    std::shared_ptr<const StepPlan> m_plan;
    Direction m_direction;
    int m_threads;
    std::unique_ptr<ThreadPool> m_pool;

    /// Holds the two arrays below.
    std::vector<double> m_storage;
    double* m_cells = nullptr;
    double* m_next = nullptr;
    /// Both arrays are 0 outside [`m_begin`, `m_end`), which is as far as the mass can have spread.
    Cell m_begin = 0;
    Cell m_end = 0;
    int m_move = 0;
    int m_phase = 0;
    int m_exponent = 0;

    std::vector<double> m_lifted;
    std::vector<double> m_arrived;
};

} // namespace knightfall
