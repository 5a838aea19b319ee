#pragma once

#include <QLineF>
#include <QPen>
#include <QPolygonF>

class QPainter;

namespace knightfall {

/// `way`, made 1 long.
[[nodiscard]] QPointF unitVector(QPointF way);

/// The triangle that ends every arrow. It points along `way`.
[[nodiscard]] QPolygonF arrowhead(QPointF tip, QPointF way, double length);

/// A straight arrow in the pen's colour. Its head takes at most half of it.
void paintArrow(QPainter& painter, const QLineF& arrow, const QPen& pen, double headLength = 9);

} // namespace knightfall
