#pragma once

#include "ui/paint/board_context.h"

class QPainter;

namespace knightfall {

/// Row names on the left. Column numbers stand above, as in a table, and chess files below. Where the board
/// has piles, the names are on its rim, which stays in view while the board is zoomed.
void paintCoordinates(QPainter& painter, const BoardContext& context);

} // namespace knightfall
