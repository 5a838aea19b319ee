#pragma once

#include "core/walk/kernel/cell_arrays.h"

namespace knightfall {

/// Steps the cells of a region without rounding. `Number` is `mpz_class` or `Residue`.
///
/// Forward, a square that ends the walk has all that it has taken so far. Backward, a goal has the count of
/// a walk that sets out from it, and a hole or a trap has nothing of use.
template <typename Number>
class CountStepper {
public:
    /// Every count is 0. `region` may reach off the board; what leaves it is dropped.
    CountStepper(const Scenario& scenario, Region region, Direction direction,
                 CellArithmetic<Number> arithmetic);

    /// `square` must be in the region.
    [[nodiscard]] mpz_class at(Square square) const;
    /// A count for each square of the region, row by row.
    [[nodiscard]] std::vector<mpz_class> counts() const;
    /// Goes on from `counts`, which are those after `move`.
    void load(std::span<const mpz_class> counts, int move);

    void step();

private:
    /// The place of `square` among the sinks of its phase, if its count is kept there and not in its cell.
    [[nodiscard]] std::optional<std::size_t> sinkHolding(Square square) const;
    /// Adds the latest move's arrivals to what the sinks have taken, for one of several equal parts of them.
    /// A thread then adds the numbers that it has just written, and which its own cache still has.
    void absorb(int part, int parts);
    [[nodiscard]] std::int64_t workOf(Cell cells, int move) const;

    Region m_region;
    std::unique_ptr<const StepPlan> m_plan;
    CellArrays<Number> m_arrays;
    PoolOnDemand m_pool;
    /// The count of each sink, by phase.
    std::array<std::vector<Number>, 2> m_ofSinks;
    /// The cells that the mass can have spread to.
    CellRange m_live;
    int m_firstPhase;
    int m_phase = 0;
    int m_move = 0;
};

} // namespace knightfall
