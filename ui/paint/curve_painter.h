#pragma once

#include "ui/paint/style.h"
#include "ui/picture/comparison.h"

class QPainter;

namespace knightfall {

/// The curve of each frame that has one, under a caption and over its axis: the answers as a number of the
/// scenario varies, with the present one marked, or the distances from the stationary distribution, with the
/// shown move marked. The curve of walk B is dashed.
void paintCurves(QPainter& painter, const Pictures& pictures, const Style& style, const QRectF& area);

} // namespace knightfall
