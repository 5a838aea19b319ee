#pragma once

// The things that stand on a board. Each has a shape of its own, so that none depends on colour.

#include "ui/paint/style.h"
#include "ui/text/wording.h"

#include <QRectF>

class QPainter;

namespace knightfall {

/// A hole that blocks the piece: hatched masonry that joins up with its neighbours.
void paintWall(QPainter& painter, const QRectF& square, const Colors& colors);

/// A hole that loses the piece: a dark disc with a warm rim.
void paintPit(QPainter& painter, const QRectF& tile, const Colors& colors);
[[nodiscard]] double pitRadius(const QRectF& tile);

/// A pit with a jagged outline, which tells it from a hole at any size.
void paintTrap(QPainter& painter, const QRectF& tile, const Colors& colors);

/// The frame alone, for a goal whose name takes the place of its flag.
void paintGoalFrame(QPainter& painter, const QRectF& tile, const Colors& colors);

/// A frame and a flag, which moves to a corner where there is room for a value.
void paintGoal(QPainter& painter, const QRectF& tile, const Colors& colors, const QColor& background);

/// The scenario's piece, or if its moves are never used, the four-way walker, which is drawn as a token.
[[nodiscard]] Piece shownPiece(const Scenario& scenario);

/// A piece `size` high, centred on `centre`, that shows on any background.
void paintPiece(QPainter& painter, Piece piece, QPointF centre, double size, const QColor& fill);

} // namespace knightfall
