#include "ui/paint/grid_painter.h"

#include "ui/paint/lettering.h"

#include <QPainter>

namespace knightfall {
namespace {

constexpr double indexRoom = 20;

/// 0 if the texts would be too small to read.
int textSizeFor(const std::vector<GridCell>& cells, double cell)
{
    double size = std::min(cell * 0.4, 26.0);
    for (const GridCell& each : cells) {
        if (!each.text.isEmpty())
            size = std::min(
                {size, cell * 0.9 / numberWidth(each.text), each.text.contains('/') ? cell * 0.34 : size});
    }
    return size < 8 ? 0 : static_cast<int>(size);
}

} // namespace

Grid Grid::within(const QRectF& room, int side)
{
    const double cell =
        std::clamp(std::floor((std::min(room.width(), room.height()) - indexRoom) / side), 1.0, 120.0);
    return {
        {std::round(room.center().x() + (indexRoom - side * cell) / 2), std::round(room.top() + indexRoom)},
        side,
        cell};
}

QRectF Grid::rect(Square square) const
{
    return {topLeft + QPointF(square.column, square.row) * cell, QSizeF(cell, cell)};
}

std::optional<Square> Grid::squareAt(QPointF point) const
{
    const QPointF place = (point - topLeft) / cell;
    const Square square{qFloor(place.y()), qFloor(place.x())};
    return Board{side, side}.contains(square) ? std::optional(square) : std::nullopt;
}

QColor heatOf(double share, const Style& style)
{
    // Only the paler part of the scale is used, so that outlines and lines show on it.
    return share > 0 ? QColor(style.heat(0.42 * share)) : style.colors().lightSquare;
}

QColor unwrittenColor(const Style& style)
{
    return mix(style.colors().paper, style.colors().ink, 0.09);
}

void paintGrid(QPainter& painter, const Grid& grid, const Style& style,
               const std::function<GridCell(Square)>& cellOf)
{
    const Colors& colors = style.colors();
    const std::vector<Square> squares = squaresOf(grid.side);
    std::vector<GridCell> cells;
    std::ranges::transform(squares, std::back_inserter(cells), cellOf);
    const int textSize = textSizeFor(cells, grid.cell);
    const double gap = grid.cell >= 6 ? 1 : 0;

    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(grid.bounds().adjusted(-1, -1, 1 - gap, 1 - gap), colors.muted);
    painter.fillRect(grid.bounds().adjusted(0, 0, -gap, -gap), mix(colors.paper, colors.ink, 0.2));
    NumberPen pen(painter);
    for (std::size_t place = 0; place < squares.size(); ++place) {
        const auto& [fill, text] = cells[place];
        const QRectF tile = grid.rect(squares[place]).adjusted(0, 0, -gap, -gap);
        painter.fillRect(tile, fill);
        if (textSize > 0 && !text.isEmpty())
            pen.draw(text, tile.center(), textSize, text == "0" ? mix(fill, inkOn(fill), 0.55) : inkOn(fill));
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintIndexes(QPainter& painter, const Grid& grid, const Style& style)
{
    painter.setFont(figureFont(grid.cell >= 24 ? 12 : 10));
    for (int index = 0; index < grid.side; index += grid.cell >= 18 ? 1 : 4) {
        const QPointF centre = grid.rect({index, index}).center();
        drawLabel(painter, {centre.x(), grid.topLeft.y() - 6}, Qt::AlignHCenter, QString::number(index),
                  style.colors().muted);
        drawLabel(painter, {grid.topLeft.x() - 6, centre.y()}, Qt::AlignRight | Qt::AlignVCenter,
                  QString::number(index), style.colors().muted);
    }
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
