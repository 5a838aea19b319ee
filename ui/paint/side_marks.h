#pragma once

// What tells the two walks of a comparison apart. Neither depends on colour.

#include "ui/paint/style.h"
#include "ui/picture/comparison.h"

#include <QPen>

class QPainter;

namespace knightfall {

/// Solid for A, and dashed for B.
[[nodiscard]] QPen curvePen(const QColor& color, Side side);

/// The side's letter on a plate that fills `box`: solid for A, and hollow for B.
void paintSideLetter(QPainter& painter, const QRectF& box, Side side, const Colors& colors);

/// The letter, and after it the walk's name, on one line that fills `area`.
void paintSideLabel(QPainter& painter, const QRectF& area, const Pictures& pictures, Side side,
                    const Colors& colors);

} // namespace knightfall
