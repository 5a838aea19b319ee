#pragma once

// The rectangles that a walk takes up. Each function needs a scenario whose piece and start are valid.

#include "core/scenario/region.h"

#include <functional>

namespace knightfall {

/// How far outside the board mass can land: the longest leap, or 0 under any edge rule but `Fall`.
[[nodiscard]] Offset gutterOf(const Scenario& scenario);

/// Holds every square that the walk can land on within `moves` moves, on the board or off it.
[[nodiscard]] Region reachableRegion(const Scenario& scenario, int moves);

/// The squares that a layer covers: the board, or all that the walk can reach of the endless one.
[[nodiscard]] Region layerRegion(const Scenario& scenario);

/// The squares worth showing: the board, or on the endless one, nearly all the mass of every move and the
/// marks near it.
[[nodiscard]] Region fittedRegion(const Scenario& scenario);

/// The starts that a backward pass answers for: the board, or `fittedRegion()` and one leap more.
[[nodiscard]] Region startRegion(const Scenario& scenario);

/// The squares that a backward pass needs for that. Throws `InputError` if they are too many.
[[nodiscard]] Region backwardRegion(const Scenario& scenario);

/// The most moves, up to `limits::moves`, for which `allows` holds. It must hold for all fewer moves too.
[[nodiscard]] int mostMovesWith(const std::function<bool(int moves)>& allows);

} // namespace knightfall
