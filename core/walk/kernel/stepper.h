#pragma once

#include "core/walk/kernel/cell_arrays.h"
#include "core/walk/kernel/field_data.h"

#include <variant>

namespace knightfall {

/// Steps the cells of a region, and keeps them within the range of their numbers.
///
/// A value is its cell × 2^`exponent()`. A move lowers the exponent and multiplies by 1 or more, so a cell
/// never shrinks into the slow subnormal range, and a rescaling now and then prevents overflow. Doubles then
/// hold values down to 2^−1600 of the peak. Where there are smaller ones that must be kept, the cells are
/// `Wide` until a later rescaling finds that doubles will do again.
class Stepper {
public:
    /// Tells whether values below `floor` may be set to 0. An empty function allows none.
    using MayDrop = std::function<bool(Real floor)>;

    /// At move 0. Forward, the starts have their chances, and `region` must hold the first. Backward, every
    /// square has 1 but holes and traps.
    Stepper(const Scenario& scenario, Region region, Direction direction, int threads);

    [[nodiscard]] const std::shared_ptr<const StepPlan>& plan() const { return m_plan; }
    [[nodiscard]] int move() const { return m_move; }
    [[nodiscard]] int phase() const { return m_phase; }
    [[nodiscard]] int exponent() const { return m_exponent; }
    /// What `exponent()` will be just before the next rescaling. In those units, all that the sinks take
    /// until then still fits a double.
    [[nodiscard]] int lastExponent() const;

    /// The value of a square in the region; 0 for a sink after move 0.
    [[nodiscard]] Real at(Square square) const;
    [[nodiscard]] Real sum() const;

    /// Calls `visit` with a span of what the latest move put on each sink of the present phase, in cells.
    template <typename Visit>
    // NOLINTNEXTLINE(modernize-use-nodiscard): `visit` may return nothing.
    decltype(auto) withArrived(Visit visit) const
    {
        return std::visit([&](const auto& arrays) { return visit(arrays.arrived(m_phase)); }, m_arrays);
    }
    /// A copy of the span that `withArrived()` gives.
    [[nodiscard]] std::vector<Real> arrived() const;
    /// The value of all that the latest move put on the sinks of one fate.
    [[nodiscard]] Real ended(Fate fate) const;

    void step(const MayDrop& mayDrop);

    [[nodiscard]] detail::FieldData snapshot() const;

    /// Returns to a snapshot. Forward, `arrived` is what `arrived()` was then; backward, it is read from the
    /// sinks of `field`. Throws `InputError`, and changes nothing, if the snapshot is of other rules.
    void restore(const detail::FieldData& field, int move, std::span<const Real> arrived = {});

private:
    void rescale(const MayDrop& mayDrop);

    template <typename Number>
    void load(const detail::FieldData& field, std::span<const Real> arrived);

    std::shared_ptr<const StepPlan> m_plan;
    int m_movesPerRescale;
    /// The step from this move rescales the cells.
    int m_nextRescale = m_movesPerRescale;
    PoolOnDemand m_pool;

    std::variant<CellArrays<double>, CellArrays<Wide>> m_arrays;
    /// The cells that the mass can have spread to.
    CellRange m_live;
    int m_move = 0;
    int m_phase = 0;
    int m_exponent = 0;
};

} // namespace knightfall
