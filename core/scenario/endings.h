#pragma once

// How a scenario's walks can end, whatever its number of moves. Each function needs a valid scenario.

#include <knightfall/scenario.h>

namespace knightfall {

/// Whether the piece can get from its starts to a move that loses it.
///
/// A board that is endless, or has more than 10,000 squares, is not searched. There, any edge, hole or trap
/// that would lose the piece counts.
[[nodiscard]] bool canLose(const Scenario& scenario);

/// Whether the piece can be lost, or there is a goal.
[[nodiscard]] bool hasEnds(const Scenario& scenario);

/// Whether the board is endless, and nothing on it ends a walk.
[[nodiscard]] bool onlySpreads(const Scenario& scenario);

/// Whether a move leads off the board from some square that the piece could go on from. That is not so on a
/// line with a goal or a trap at each end.
[[nodiscard]] bool meetsTheEdge(const Scenario& scenario);

} // namespace knightfall
