#include "ui/paint/grid_painter.h"

#include "ui/paint/lettering.h"

#include <QPainter>
#include <cmath>

namespace knightfall {
namespace {

constexpr double indexRoom = 20;
constexpr double smallestBorderedCell = 6;

int textHeightFor(const std::vector<GridCell>& cells, QSizeF cell, FontHeights heights)
{
    double height =
        std::min(std::max(cell.height() * 0.4, std::min(cell.height() * 0.6, 9.0)), 1.0 * heights.largest);
    for (const GridCell& each : cells) {
        if (each.text.contains('/'))
            height = std::min(height, cell.height() * 0.34);
        if (!each.text.isEmpty())
            height = std::min(height, cell.width() * 0.86 / numberWidth(each.text));
    }
    return height < heights.smallest ? 0 : static_cast<int>(height);
}

/// Squares too small for borders are one scaled image, since there may be millions.
void paintAsImage(QPainter& painter, const Grid& grid, const std::function<GridCell(Square)>& cellOf)
{
    QImage image(grid.region.size.columns, grid.region.size.rows, QImage::Format_RGB32);
    forEachSquare(grid.region, [&](Square square) {
        const Square place = grid.region.relative(square);
        image.setPixel(place.column, place.row, cellOf(square).fill.rgb());
    });
    painter.drawImage(grid.bounds(), image);
}

} // namespace

Grid Grid::within(const QRectF& room, Region region, double largestCell)
{
    const auto [rows, columns] = region.size;
    const double most = std::min({room.width() / columns, room.height() / rows, largestCell});
    const double cell = most < smallestBorderedCell ? most : std::floor(most);
    return {region, (room.center() - QPointF(columns, rows) * cell / 2).toPoint(), {cell, cell}};
}

Grid Grid::withIndexes(const QRectF& room, int side)
{
    const double cell =
        std::clamp(std::floor((std::min(room.width(), room.height()) - indexRoom) / side), 1.0, 120.0);
    const QPointF topLeft(room.center().x() + (indexRoom - side * cell) / 2, room.top() + indexRoom);
    return {Board{side, side}, topLeft.toPoint(), {cell, cell}};
}

QRectF Grid::rect(Square square) const
{
    const Square place = region.relative(square);
    return {topLeft + QPointF(place.column * cell.width(), place.row * cell.height()), cell};
}

std::optional<Square> Grid::squareAt(QPointF point) const
{
    point -= topLeft;
    const Square square =
        region.origin + Offset{qFloor(point.y() / cell.height()), qFloor(point.x() / cell.width())};
    return region.contains(square) ? std::optional(square) : std::nullopt;
}

QColor heatOf(double share, const Style& style)
{
    // Only the paler part of the scale is used, so that outlines and lines show on it.
    return share > 0 ? QColor(style.heat(0.42 * share)) : style.colors().emptySquare;
}

QColor unwrittenColor(const Style& style)
{
    return mix(style.colors().paper, style.colors().ink, 0.09);
}

void paintGrid(QPainter& painter, const Grid& grid, const Style& style,
               const std::function<GridCell(Square)>& cellOf, FontHeights heights)
{
    const Colors& colors = style.colors();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (grid.cell.width() < smallestBorderedCell) {
        painter.fillRect(grid.bounds().adjusted(-1, -1, 1, 1), colors.muted);
        paintAsImage(painter, grid, cellOf);
        painter.setRenderHint(QPainter::Antialiasing);
        return;
    }
    std::vector<GridCell> cells;
    forEachSquare(grid.region, [&](Square square) { cells.push_back(cellOf(square)); });
    const int textHeight = textHeightFor(cells, grid.cell, heights);
    painter.fillRect(grid.bounds().adjusted(-1, -1, 0, 0), colors.muted);
    painter.fillRect(grid.bounds().adjusted(0, 0, -1, -1), colors.cellBorder);
    NumberPen pen(painter);
    auto cell = cells.begin();
    forEachSquare(grid.region, [&](Square square) {
        const auto& [fill, text, weight] = *cell++;
        const QRectF tile = grid.rect(square).adjusted(0, 0, -1, -1);
        painter.fillRect(tile, fill);
        pen.setWeight(weight);
        const QColor ink = fill == colors.paper ? colors.ink : inkOn(fill);
        const bool isFaint = text == "0" && weight == QFont::Normal;
        if (textHeight > 0 && !text.isEmpty())
            pen.draw(text, tile.center(), textHeight, isFaint ? mix(fill, ink, 0.55) : ink);
    });
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintIndexes(QPainter& painter, const Grid& grid, const Style& style, const SquareNames* names)
{
    const QColor& color = style.colors().muted;
    const Square first = grid.region.origin;
    const Square last = grid.region.last();
    constexpr double roomForIndex = 18;
    const double squaresPerIndex = roomForIndex / std::max(grid.cell.width(), 1.0);
    const int stride = squaresPerIndex <= 1 ? 1 : 4 * static_cast<int>(std::ceil(squaresPerIndex / 4));
    painter.setFont(textFont(grid.hasRoomForText() ? TextSize::Label : TextSize::Tiny));
    for (int column = first.column; column <= last.column; column += stride)
        drawLabel(painter, {grid.rect({first.row, column}).center().x(), grid.topLeft.y() - 6},
                  Qt::AlignHCenter, names != nullptr ? names->columnLabel(column) : QString::number(column),
                  color);
    for (int row = first.row; row <= last.row; row += stride)
        drawLabel(painter, {grid.topLeft.x() - 6, grid.rect({row, first.column}).center().y()},
                  Qt::AlignRight | Qt::AlignVCenter,
                  names != nullptr ? names->rowLabel(row) : QString::number(row), color);
}

void outlineSquare(QPainter& painter, const QRectF& square, const QColor& color, Qt::PenStyle line)
{
    painter.setPen(QPen(color, square.width() >= 24 ? 3 : 2, line, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(square.translated(-0.5, -0.5));
}

void crossOutSquare(QPainter& painter, const QRectF& square, const QColor& color)
{
    const double inset = square.width() * 0.25;
    const QRectF cross = square.adjusted(inset, inset, -inset, -inset);
    painter.setPen(QPen(color, std::clamp(square.width() / 12, 1.5, 4.0), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.topRight(), cross.bottomLeft());
}

} // namespace knightfall
