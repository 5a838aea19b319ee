#pragma once

// Changes to a scenario as a person means them: each brings along what else has to change for it.

#include "core/scenario/rules.h"

namespace knightfall {

/// The start is brought inside the board, and whatever else no longer fits is dropped.
[[nodiscard]] Scenario withBoard(Scenario scenario, Board board);
[[nodiscard]] Scenario withMoves(Scenario scenario, int moves);
/// `start` becomes the only start, even where there were several.
[[nodiscard]] Scenario withStart(Scenario scenario, Square start);

/// The piece takes the place of any own moves. A change to or from a sliding piece brings the new piece's
/// default edge rule.
[[nodiscard]] Scenario withPiece(Scenario scenario, Piece piece);
/// The piece's present moves become its own.
[[nodiscard]] Scenario withOwnMoves(Scenario scenario);
[[nodiscard]] Scenario withSteps(Scenario scenario, std::vector<Step> steps);

/// The piece's moves as steps. A slider has one step in each of its directions.
[[nodiscard]] std::vector<Step> stepsOfPiece(const Scenario& scenario);
/// With no steps, the square has the piece's moves again.
[[nodiscard]] Scenario withStepsAt(Scenario scenario, Square square, std::vector<Step> steps);
/// Squares keep their numbers when the board loses its edges, and when it gets them back.
[[nodiscard]] Scenario withEdge(Scenario scenario, EdgeRule edge);
[[nodiscard]] Scenario withoutEdge(Scenario scenario);

[[nodiscard]] Scenario withoutMarks(Scenario scenario);

} // namespace knightfall
