#pragma once

#include "ui/paint/square_painter.h"
#include "ui/paint/value_layout.h"

#include <QPainter>

namespace knightfall {

/// Writes each square's value on it.
void paintValues(QPainter& painter, const Scene& scene, const SquarePainter& squares,
                 const ValueLayout& layout);

/// Frames the squares that the question is about.
void paintAskedSquares(QPainter& painter, const Scene& scene);

/// The names that the scenario gives to squares, in their corners.
void paintOwnNames(QPainter& painter, const Scene& scene);

/// On a folded line, each square's number in its corner.
void paintNumbersOfSquares(QPainter& painter, const Scene& scene,
                           const std::function<QColor(Square)>& background);

} // namespace knightfall
