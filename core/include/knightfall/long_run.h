#pragma once

#include <knightfall/layer.h>
#include <knightfall/progress.h>

#include <optional>

namespace knightfall {

namespace limits {
/// The largest board, in squares, for `longRun()` and `lifetimes()`: 512×512.
inline constexpr std::int64_t longRunSquares = 262'144;
} // namespace limits

/// What happens when the piece moves on until its walk ends. Both figures are good to a relative 1e-9.
struct LongRun {
    /// The mean number of moves until the walk is lost or reaches a goal, the last one included.
    /// Empty if it may never end.
    std::optional<double> expectedMoves;

    /// The share that survives each move in the end: the spectral radius over the squares that the start
    /// can reach.
    double decayRate = 0;
};

/// Ignores the scenario's number of moves. Throws `InputError` past `limits::longRunSquares`.
[[nodiscard]] LongRun longRun(const Scenario& scenario, const Progress& progress = {});

/// `LongRun::expectedMoves` for every start at once: infinite where the walk may never end, 0 on holes.
[[nodiscard]] Field lifetimes(const Scenario& scenario, const Progress& progress = {});

/// Throws what `longRun()` would throw for this scenario, without doing the work.
void validateLongRun(const Scenario& scenario);

} // namespace knightfall
