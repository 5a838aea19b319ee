#pragma once

// Every grid but the board: the tables of Method and Check, a worksheet, and the grids in dialogs.

#include "core/scenario/region.h"
#include "ui/paint/lettering.h"
#include "ui/paint/style.h"
#include "ui/text/square_names.h"
#include <QPen>

class QPainter;

namespace knightfall {

/// Where the squares of a plain grid lie, for painting and hit-testing alike.
struct Grid {
    Region region;
    QPointF topLeft;
    QSizeF cell;

    /// The largest grid of square cells, of up to `largestCell`, that fits in the middle of `room`.
    [[nodiscard]] static Grid within(const QRectF& room, Region region, double largestCell);
    /// The largest n×n grid that fits in `room` with its indexes: at the top, and centred across.
    [[nodiscard]] static Grid withIndexes(const QRectF& room, int side);

    [[nodiscard]] QRectF bounds() const { return rect(region.origin) | rect(region.last()); }
    [[nodiscard]] QRectF rect(Square square) const;
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;
    /// Whether a number could be read in its squares.
    [[nodiscard]] bool hasRoomForText() const { return cell.width() >= 24; }
};

struct GridCell {
    QColor fill;
    QString text{};
    QFont::Weight weight = QFont::Normal;
};

/// The colour of a square that holds `share` of the largest value.
[[nodiscard]] QColor heatOf(double share, const Style& style);
/// The colour of a square that has no value yet.
[[nodiscard]] QColor unwrittenColor(const Style& style);

/// The texts have one size, within `heights`. They are left out if the smallest does not fit.
void paintGrid(QPainter& painter, const Grid& grid, const Style& style,
               const std::function<GridCell(Square)>& cellOf,
               FontHeights heights = {.smallest = 8, .largest = 26});
/// Names the columns above the grid, and the rows to its left. Without `names`, both count from 0.
void paintIndexes(QPainter& painter, const Grid& grid, const Style& style,
                  const SquareNames* names = nullptr);

void outlineSquare(QPainter& painter, const QRectF& square, const QColor& color,
                   Qt::PenStyle line = Qt::SolidLine);
void crossOutSquare(QPainter& painter, const QRectF& square, const QColor& color);

} // namespace knightfall
