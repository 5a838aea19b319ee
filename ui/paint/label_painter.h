#pragma once

#include "ui/paint/square_painter.h"
#include "ui/paint/value_layout.h"

#include <QPainter>

namespace knightfall {

/// Writes each square's value on it.
void paintValues(QPainter& painter, const BoardContext& context, const SquarePainter& squares,
                 const ValueLayout& layout);

/// Frames the squares that the question is about.
void paintAskedSquares(QPainter& painter, const BoardContext& context);

/// The names that the scenario gives to squares, in their corners.
void paintOwnNames(QPainter& painter, const BoardContext& context);

/// On a folded line, each square's number in its corner.
void paintNumbersOfSquares(QPainter& painter, const BoardContext& context,
                           const std::function<QColor(Square)>& background);

} // namespace knightfall
