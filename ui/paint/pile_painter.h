#pragma once

#include "ui/paint/board_context.h"

class QPainter;

namespace knightfall {

/// Draws what has fallen off as a bar beside each square of the edge, with the shown move's part at its tip
/// in the stronger colour. Where squares are too small for bars, they merge into a profile.
void paintPiles(QPainter& painter, const BoardContext& context);

/// Where mass that lands on `landing`, off the board, enters its pile. Beyond a corner, that is the pile on
/// the side that it has overshot more.
[[nodiscard]] QPointF footOfPileFor(const BoardContext& context, Square landing);

} // namespace knightfall
