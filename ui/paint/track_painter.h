#pragma once

#include "ui/paint/style.h"
#include "ui/picture/comparison.h"

class QPainter;

namespace knightfall {

/// The track of the slider of moves, in colour up to `place`, which may lie between two moves.
///
/// Bands show what is on the board, what has reached a goal and what is lost, at every move. A comparison has
/// a line for each walk instead, and a walk that nothing ends has a plain line.
void paintTrack(QPainter& painter, const Pictures& pictures, const Colors& colors, const QRectF& area,
                double place);

} // namespace knightfall
