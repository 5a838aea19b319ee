#pragma once

#include "core/model/rules.h"

#include <gmpxx.h>

namespace knightfall {

/// A rectangle of squares, stored row by row.
struct Region {
    Square origin;
    Board size;

    [[nodiscard]] Square relative(Square square) const
    {
        return {square.row - origin.row, square.column - origin.column};
    }
    [[nodiscard]] bool contains(Square square) const { return size.contains(relative(square)); }
    [[nodiscard]] std::size_t index(Square square) const { return indexOf(relative(square), size); }
};

/// Holds every square that the walk can land on within `moves` moves, on the board or off it.
[[nodiscard]] Region reachableRegion(const Scenario& scenario, int moves);

/// What each move multiplies the denominator by: a multiple of every square's number of choices.
[[nodiscard]] mpz_class denominatorPerMove(const Scenario& scenario, const Rules& rules);

/// As `exactMoveLimit()`, for a pass over every square of the board.
[[nodiscard]] int exactSurvivalLimit(const Scenario& scenario);

/// Throws `InputError` if the scenario is not valid, or has more than `exactMoveLimit()` moves.
void requireExactLimit(const Scenario& scenario);

} // namespace knightfall
