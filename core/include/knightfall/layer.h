#pragma once

#include <knightfall/real.h>
#include <knightfall/scenario.h>

#include <cstddef>
#include <memory>
#include <span>

namespace knightfall {

namespace detail {
struct FieldData;
struct LayerData;
} // namespace detail

/// A number for every square of a board. Immutable, cheap to copy, and safe to share between threads.
class Field {
public:
    /// Only the library makes fields.
    explicit Field(std::shared_ptr<const detail::FieldData> data);

    /// The size of the rectangle that has values: the whole board, unless that is endless.
    [[nodiscard]] Board board() const;
    /// The top left square of that rectangle. It is 0,0 unless the board is endless.
    [[nodiscard]] Square origin() const;

    /// The value of `square`, or 0 outside the board.
    [[nodiscard]] Real at(Square square) const;

    /// The largest finite value.
    [[nodiscard]] Real peak() const;

    /// Fills `ratios` with `at()` ÷ `peak()` for the squares from `first` rightwards.
    /// Far quicker than `at()` on large boards. A ratio below 1e-300 may read as 0.
    void readRow(Square first, std::span<double> ratios) const;

    /// The memory that this field keeps alive.
    [[nodiscard]] std::size_t bytes() const;

private:
    friend struct detail::FieldData;
    std::shared_ptr<const detail::FieldData> m_data;
};

/// How the mass is divided after a move. `onBoard + lost + reached` is 1.
struct Totals {
    Real onBoard{1.0};
    /// The loss is summed where it lands, and never taken as 1 − `onBoard`, so a tiny loss keeps its digits.
    Real lost{};
    Real reached{};
    /// The parts of `lost` and `reached` that the latest move added.
    Real lostThisMove{};
    Real reachedThisMove{};

    friend bool operator==(const Totals&, const Totals&) = default;
};

/// A walk after some move. Immutable, cheap to copy, and safe to share between threads.
class Layer {
public:
    /// Only the library makes layers: see `Walk::layer()`.
    explicit Layer(std::shared_ptr<const detail::LayerData> data);

    [[nodiscard]] int move() const;
    [[nodiscard]] const Totals& totals() const;

    /// The chance that the walk is still going and stands on each square.
    [[nodiscard]] const Field& onBoard() const;
    [[nodiscard]] Real at(Square square) const { return onBoard().at(square); }

    /// The chance that the walk has ended on `square` so far: off the board, in a hole or trap, or on a goal.
    [[nodiscard]] Real taken(Square square) const;
    [[nodiscard]] Real takenThisMove(Square square) const;

    /// The largest `taken()` off the board or in a hole or trap, and the largest on a goal.
    [[nodiscard]] Real peakLost() const;
    [[nodiscard]] Real peakReached() const;

    /// The memory that this layer keeps alive.
    [[nodiscard]] std::size_t bytes() const;

private:
    friend class Walk;
    std::shared_ptr<const detail::LayerData> m_data;
};

} // namespace knightfall
