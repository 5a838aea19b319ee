#pragma once

#include "ui/paint/scene.h"

class QPainter;

namespace knightfall {

/// Row names on the left. Column numbers stand above, as in a table, and chess files below. Where the board
/// has piles, they are on its rim, which stays in view while the board is zoomed.
void paintCoordinates(QPainter& painter, const Scene& scene);

} // namespace knightfall
