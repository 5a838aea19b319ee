#pragma once

// The lines and letters that tell the two walks of a comparison apart, without relying on colour.

#include "ui/paint/style.h"
#include "ui/picture/comparison.h"

#include <QPen>

class QPainter;

namespace knightfall {

/// Solid for A, and dashed for B.
[[nodiscard]] QPen curvePen(const QColor& color, WhichWalk which);

/// The walk's letter on a plate that fills `box`: solid for A, and hollow for B.
void paintWalkLetter(QPainter& painter, const QRectF& box, WhichWalk which, const Colors& colors);

/// The letter, and after it the walk's name, on one line that fills `area`.
void paintWalkLabel(QPainter& painter, const QRectF& area, const Pictures& pictures, WhichWalk which,
                    const Colors& colors);

} // namespace knightfall
