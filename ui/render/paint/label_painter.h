#pragma once

#include "ui/render/paint/square_painter.h"

namespace knightfall {

/// Writes each square's value on it, with as many digits as fit. A value that does not fit is left out.
void paintValues(QPainter& painter, const Scene& scene, const SquarePainter& squares);

/// Row and column numbers above and to the left, and on up to 26 columns, chess names below and to the right.
void paintCoordinates(QPainter& painter, const Scene& scene);

/// The piece on its start square.
void paintStart(QPainter& painter, const Scene& scene);

/// A piece `size` high, centred on `centre`, that shows on any background.
void paintPiece(QPainter& painter, Piece piece, QPointF centre, double size, const QColor& fill);

} // namespace knightfall
