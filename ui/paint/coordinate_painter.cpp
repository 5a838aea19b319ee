#include "ui/paint/coordinate_painter.h"

#include "ui/paint/lettering.h"
#include "ui/picture/axis.h"

#include <QPainter>

namespace knightfall {
namespace {

/// The part of the board that is in view, and leaves room for the rim.
QRectF insideOfRim(const BoardContext& context)
{
    const QSizeF rim = context.geometry.rim();
    return context.geometry.rect(context.picture.frame.region) &
           context.geometry.viewport().adjusted(rim.width(), rim.height(), -rim.width(), -rim.height());
}

void paintRim(QPainter& painter, const BoardContext& context)
{
    const QSizeF rim = context.geometry.rim();
    const QRectF board = insideOfRim(context);
    const QRectF outside = board.adjusted(-rim.width(), -rim.height(), rim.width(), rim.height());
    // The board's outline stays in sight.
    const double line = context.style.snapped(1.2);
    const QRectF inside = board.adjusted(-line, -line, line, line);
    const QColor color = mix(context.style.colors().paper, context.style.colors().ink, 0.06);
    painter.fillRect(QRectF(outside.topLeft(), QPointF(outside.right(), inside.top())), color);
    painter.fillRect(QRectF(QPointF(outside.left(), inside.bottom()), outside.bottomRight()), color);
    painter.fillRect(QRectF(outside.topLeft(), QPointF(inside.left(), outside.bottom())), color);
    painter.fillRect(QRectF(QPointF(inside.right(), outside.top()), outside.bottomRight()), color);
}

/// Where not every row or column has room for its name, the round numbers are named.
bool isMultiple(const QString& label, int step)
{
    return label.toInt() % step == 0;
}

} // namespace

void paintCoordinates(QPainter& painter, const BoardContext& context)
{
    const BoardGeometry& geometry = context.geometry;
    const SquareNames& names = context.picture.names;
    const Region region = context.picture.frame.region;
    const Region visible = geometry.visible();
    const QColor color = context.style.colors().muted;
    const bool chess = names.coordinates() == Coordinates::Chess;
    const bool hasRim = context.picture.hasRim();
    if (hasRim)
        paintRim(painter, context);

    const QRectF beside = hasRim ? insideOfRim(context) : geometry.extent();
    const int size = hasRim ? 11 : std::clamp(qRound(geometry.side() / 4), 11, 13);
    const double distance = hasRim ? (geometry.rim().height() + 1) / 2 : 9;
    painter.setFont(scaledFont(size));

    const double labelWidth = std::max(numberWidth(names.columnLabel(region.origin.column)),
                                       numberWidth(names.columnLabel(region.last().column))) *
                              size;
    const int columnStep = roundStep((labelWidth + (chess ? 1 : 12)) / geometry.side());
    const double y = chess ? beside.bottom() + distance : beside.top() - distance;
    for (int column = visible.origin.column; column <= visible.last().column; ++column) {
        const double x = geometry.rect(Square{region.origin.row, column}).center().x();
        const QString label = names.columnLabel(column);
        const bool isNamed = chess ? column % columnStep == 0 : isMultiple(label, columnStep);
        if (isNamed && x >= beside.left() && x <= beside.right())
            drawLabel(painter, {x, y}, Qt::AlignCenter, label, color);
    }
    // A line needs no name for its one row.
    if (context.picture.shape == BoardShape::Line || context.picture.shape == BoardShape::EndlessLine)
        return;
    const int rowStep =
        chess ? roundStep(13 / geometry.side()) : std::max(columnStep, roundStep(14 / geometry.side()));
    const double right = beside.left() - (hasRim ? 3.5 : 5);
    for (int row = visible.origin.row; row <= visible.last().row; ++row) {
        const double middle = geometry.rect(Square{row, region.origin.column}).center().y();
        const QString label = names.rowLabel(row);
        if (isMultiple(label, rowStep) && middle >= beside.top() && middle <= beside.bottom())
            drawLabel(painter, {right, middle}, Qt::AlignRight | Qt::AlignVCenter, label, color);
    }
}

} // namespace knightfall
