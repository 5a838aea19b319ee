#include "ui/paint/arrows.h"

#include <QPainter>

#include <cmath>

namespace knightfall {

QPointF unitVector(QPointF way)
{
    return way / std::max(std::hypot(way.x(), way.y()), 1e-9);
}

QPolygonF arrowhead(QPointF tip, QPointF way, double length)
{
    const QPointF along = unitVector(way);
    const QPointF halfWidth = QPointF(-along.y(), along.x()) * 0.45;
    return QPolygonF({tip, tip - (along + halfWidth) * length, tip - (along - halfWidth) * length});
}

void paintArrow(QPainter& painter, const QLineF& arrow, const QPen& pen, double headLength)
{
    const QPointF way = arrow.p2() - arrow.p1();
    const double head = std::min(headLength, arrow.length() / 2);
    painter.setPen(pen);
    // The shaft ends inside the head, or its width would blunt the tip.
    painter.drawLine(arrow.p1(), arrow.p2() - unitVector(way) * head * 0.8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(arrowhead(arrow.p2(), way, head));
    painter.setBrush(Qt::NoBrush);
}

} // namespace knightfall
