#pragma once

#include "ui/paint/value_layout.h"

class QPainter;

namespace knightfall {

/// Around a small board, draws the squares that a move can reach. What has landed on one is a disc of that
/// area, with the shown move's part as its outer ring, and its amount if `layout` has room for numbers.
void paintLandings(QPainter& painter, const BoardContext& context, const ValueLayout& layout);

} // namespace knightfall
