#pragma once

// A plain n×n table, with its indexes above it and to its left.

#include "core/method/chance_table.h"
#include "ui/paint/style.h"

#include <QRectF>

#include <functional>

class QPainter;

namespace knightfall {

struct Grid {
    QPointF topLeft;
    int side = 1;
    double cell = 1;

    /// The largest grid that fits in `room` with its indexes: at the top, and centred across.
    [[nodiscard]] static Grid within(const QRectF& room, int side);

    [[nodiscard]] QRectF bounds() const { return {topLeft, QSizeF(side * cell, side * cell)}; }
    [[nodiscard]] QRectF rect(Square square) const;
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;
    /// Whether a number could be read in its squares.
    [[nodiscard]] bool hasRoomForText() const { return cell >= 24; }
};

struct GridCell {
    QColor fill;
    QString text{};
};

/// A square that holds `share` of the largest value.
[[nodiscard]] QColor heatOf(double share, const Style& style);
/// A square that has no value yet.
[[nodiscard]] QColor unwrittenColor(const Style& style);

/// The texts have one size, and are left out if that would be too small to read.
void paintGrid(QPainter& painter, const Grid& grid, const Style& style,
               const std::function<GridCell(Square)>& cellOf);
void paintIndexes(QPainter& painter, const Grid& grid, const Style& style);

void outlineSquare(QPainter& painter, const QRectF& square, const QColor& color,
                   Qt::PenStyle line = Qt::SolidLine);
void crossOutSquare(QPainter& painter, const QRectF& square, const QColor& color);

} // namespace knightfall
