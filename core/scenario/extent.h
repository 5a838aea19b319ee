#pragma once

// The rectangles that a walk takes up. Each function needs a scenario whose piece and start are valid.

#include "core/scenario/region.h"

#include <functional>

namespace knightfall {

/// How many rows and columns outside the board mass can land: the reach of one move under `Fall`. It is 0
/// under the other edge rules, and on the endless board.
[[nodiscard]] Offset gutterOf(const Scenario& scenario);

/// Holds every square that the walk can land on within `moves` moves, on the board or off it.
[[nodiscard]] Region reachableRegion(const Scenario& scenario, int moves);

/// The squares that a layer covers: the board, or all that the walk can reach of the endless one.
[[nodiscard]] Region layerRegion(const Scenario& scenario);

/// The squares worth showing: the board. On the endless board, a rectangle that holds nearly all the mass
/// after each move, and any holes, traps and goals near the walk.
[[nodiscard]] Region fittedRegion(const Scenario& scenario);

/// The starts whose chances a `SurvivalPass` works out: the board. On the endless board, `fittedRegion()` and
/// one move beyond it.
[[nodiscard]] Region startRegion(const Scenario& scenario);

/// The squares that a `SurvivalPass` must hold to answer for all of `startRegion()`. Throws `InputError` if
/// they are too many.
[[nodiscard]] Region backwardRegion(const Scenario& scenario);

/// The most moves, up to `limits::moves`, for which `allows` is true. This is a binary search, so once
/// `allows` is false, it must stay false for more moves.
[[nodiscard]] int mostMovesWith(const std::function<bool(int moves)>& allows);

} // namespace knightfall
