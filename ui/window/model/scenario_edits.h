#pragma once

// Changes to a scenario as a person means them: each brings along what else has to change for it.

#include <knightfall/scenario.h>

namespace knightfall {

enum class Mark { None, Hole, Goal };

[[nodiscard]] Mark markAt(const Scenario& scenario, Square square);

/// The start is brought inside the board, and holes and goals that no longer fit are dropped.
[[nodiscard]] Scenario withBoard(Scenario scenario, Board board);
[[nodiscard]] Scenario withMoves(Scenario scenario, int moves);
[[nodiscard]] Scenario withStart(Scenario scenario, Square start);
/// A slider brings the legal rule with it.
[[nodiscard]] Scenario withPiece(Scenario scenario, Piece piece);
[[nodiscard]] Scenario withEdge(Scenario scenario, EdgeRule edge);
[[nodiscard]] Scenario withoutMarks(Scenario scenario);

/// Replaces whatever mark the square has.
void setMark(Scenario& scenario, Square square, Mark mark);

} // namespace knightfall
