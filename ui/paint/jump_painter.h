#pragma once

// The arrows of jumps, and of squares that have moves of their own.

#include "ui/paint/square_painter.h"

namespace knightfall {

/// Draws a curved arrow from a dot, with a halo so that it shows on any square.
void paintJump(QPainter& painter, const BoardContext& context, Square from, Square to, const QColor& color);

/// As on a board game, the jumps that lead onwards differ from those that lead back.
[[nodiscard]] QColor jumpColor(bool onwards, const Colors& colors);

void paintJumps(QPainter& painter, const BoardContext& context);

/// On each square with moves of its own, a small arrowhead for every move, sized by its chance.
void paintOwnMoves(QPainter& painter, const BoardContext& context, const SquarePainter& squares);

} // namespace knightfall
