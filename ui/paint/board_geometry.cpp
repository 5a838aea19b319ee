#include "ui/paint/board_geometry.h"

#include <QtMath>
#include <algorithm>
#include <cmath>

namespace knightfall {
namespace {

constexpr double smallestWholeSide = 4;
constexpr double largestSide = 200;
constexpr double thinnestGutter = 14;
constexpr double lowestLine = 28;

/// How deep a gutter square is, in sides of the board's squares: a little under half, and less where the
/// two sides of the gutter would take much more than a quarter of the width.
double gutterDepth(Board board, int gutter)
{
    return std::min(0.4, 0.18 * std::max(board.rows, board.columns) / std::max(gutter, 1));
}

} // namespace

BoardGeometry::BoardGeometry(const QRectF& viewport, Region region, Offset gutter, double pixelRatio,
                             Zoom zoom)
    : m_viewport(viewport), m_region(region), m_gutter(gutter), m_ratio(pixelRatio), m_factor(zoom.factor)
{
    const Board board = region.size;
    const int rings = std::max(gutter.rows, gutter.columns);
    const double leastGutterSide = rings > 0 ? std::ceil(thinnestGutter * m_ratio / rings) : 0;
    // Piles need a ninth of the board, however many squares that is.
    const double pileDepth = std::sqrt(board.squares()) / 9 / std::max(rings, 1);
    const double depth = std::max(gutterDepth(board, rings), pileDepth);
    const auto fit = [&](double length, int count, int beyond) {
        length *= m_ratio;
        return std::min(length / (count + 2 * beyond * depth),
                        (length - 2 * beyond * leastGutterSide) / count);
    };
    const double tallest = fit(viewport.height(), board.rows, gutter.rows);
    m_fittedSide = std::clamp(std::min(fit(viewport.width(), board.columns, gutter.columns), tallest),
                              0.01 / std::ceil(1.0 * board.columns / limits::side), largestSide * m_ratio);
    m_side = sideAt(m_factor);
    const double height =
        board.rows == 1 ? std::floor(std::max(std::min(std::max(m_side, lowestLine * m_ratio), tallest), 1.0))
                        : m_side;
    m_gutterSide = std::max({std::floor(std::min(m_side, height) * gutterDepth(board, rings)),
                             std::floor(m_fittedSide * pileDepth), leastGutterSide, 1.0});

    const auto place = [&](Span span, double from, double length, int beyond, double centre) {
        const double extent = span.count * span.side;
        const double spare = std::max((extent + 2 * beyond * m_gutterSide - length * m_ratio) / 2, 0.0);
        span.origin = std::round((from + length / 2) * m_ratio - extent / 2 +
                                 std::clamp((0.5 - centre) * extent, -spare, spare));
        return span;
    };
    m_rows = place({region.origin.row, board.rows, height}, viewport.top(), viewport.height(), gutter.rows,
                   zoom.centre.y());
    m_columns = place({region.origin.column, board.columns, m_side}, viewport.left(), viewport.width(),
                      gutter.columns, zoom.centre.x());
}

bool BoardGeometry::isDense() const
{
    return m_side < smallestWholeSide;
}

QRectF BoardGeometry::rect(Square square) const
{
    return rectOfPlaces({placeOf(square), {1, 1}});
}

QRectF BoardGeometry::rect(Region squares) const
{
    return rectOfPlaces(isFolded() ? m_region : squares);
}

Square BoardGeometry::placeOf(Square square) const
{
    if (!isFolded())
        return square;
    const auto [rows, columns] = m_region.size;
    const int unused = rows * columns - m_foldedLength;
    const int place = unused + std::clamp(square.column, 0, m_foldedLength - 1);
    const bool runsRight = (place / columns % 2 == 0) == (unused == 0);
    return {rows - 1 - place / columns, runsRight ? place % columns : columns - 1 - place % columns};
}

std::optional<Square> BoardGeometry::squareIn(Square place) const
{
    if (!isFolded())
        return place;
    for (Square square; square.column < m_foldedLength; ++square.column) {
        if (placeOf(square) == place)
            return square;
    }
    return std::nullopt;
}

QRectF BoardGeometry::rectOfPlaces(Region places) const
{
    const Square last = places.last();
    return {QPointF(edge(m_columns, places.origin.column), edge(m_rows, places.origin.row)),
            QPointF(edge(m_columns, last.column + 1), edge(m_rows, last.row + 1))};
}

QRectF BoardGeometry::tile(Square square) const
{
    const double gap = side() >= 16 ? std::max(std::floor(m_ratio), 1.0) / m_ratio : 0;
    // The board's own last row and column keep its outline whole.
    const Square place = placeOf(square);
    const bool onBoard = m_region.contains(place);
    return rect(square).adjusted(0, 0, onBoard && place.column == m_region.last().column ? 0 : -gap,
                                 onBoard && place.row == m_region.last().row ? 0 : -gap);
}

QRectF BoardGeometry::extent() const
{
    const Region all = m_region.grown(m_gutter);
    return m_factor > 1 ? rect(all) & m_viewport : rect(all);
}

Region BoardGeometry::visible() const
{
    if (isFolded())
        return Board{1, m_foldedLength};
    const auto squareNear = [this](QPointF point) {
        return m_region.nearestTo({indexAt(m_rows, point.y()), indexAt(m_columns, point.x())});
    };
    return Region::between(squareNear(m_viewport.topLeft()), squareNear(m_viewport.bottomRight()));
}

std::optional<Square> BoardGeometry::squareAt(QPointF point) const
{
    const QRectF area = extent();
    if (!area.contains(point) || point.x() >= area.right() || point.y() >= area.bottom())
        return std::nullopt;
    return squareIn({indexAt(m_rows, point.y()), indexAt(m_columns, point.x())});
}

std::vector<Square> BoardGeometry::squaresAlong(QPointF from, QPointF to) const
{
    const QPointF way = to - from;
    const int steps = std::max(qCeil(std::max(std::abs(way.x()), std::abs(way.y())) / side()), 1);
    std::vector<Square> squares;
    for (int step = 1; step <= steps; ++step) {
        if (const std::optional<Square> square = squareAt(from + way * step / steps))
            squares.push_back(*square);
    }
    return squares;
}

Zoom BoardGeometry::zoomedAbout(QPointF point, double factor) const
{
    const double closest = std::max(largestSide * m_ratio / m_fittedSide, 1.0);
    const double wanted = std::clamp(m_factor * factor, 1.0, closest);
    if (wanted < 1.001)
        return {};
    const double side = sideAt(wanted);
    const auto centre = [&](Span span, double place, double middle) {
        return ((place * m_ratio - span.origin) / m_side + (middle - place) * m_ratio / side) / span.count;
    };
    const QPointF middle = m_viewport.center();
    return {wanted, {centre(m_columns, point.x(), middle.x()), centre(m_rows, point.y(), middle.y())}};
}

Zoom BoardGeometry::pannedBy(QPointF distance) const
{
    const QPointF middle = (m_viewport.center() - distance) * m_ratio;
    return {m_factor,
            {(middle.x() - m_columns.origin) / (m_side * m_columns.count),
             (middle.y() - m_rows.origin) / (m_side * m_rows.count)}};
}

double BoardGeometry::sideAt(double factor) const
{
    const double side = m_fittedSide * factor;
    return side < smallestWholeSide ? side : std::floor(side);
}

double BoardGeometry::edge(Span span, int index) const
{
    index -= span.first;
    const int inside = std::clamp(index, 0, span.count);
    // Even the thinnest board is one pixel.
    const double length = inside == span.count ? std::max(inside * span.side, 1.0) : inside * span.side;
    return std::round(span.origin + length + (index - inside) * m_gutterSide) / m_ratio;
}

int BoardGeometry::indexAt(Span span, double place) const
{
    const double offset = place * m_ratio - span.origin;
    const double length = edge(span, span.first + span.count) * m_ratio - span.origin;
    if (offset < 0)
        return span.first + static_cast<int>(std::floor(offset / m_gutterSide));
    if (offset >= length)
        return span.first + span.count + static_cast<int>((offset - length) / m_gutterSide);
    return span.first + std::min(static_cast<int>(offset / span.side), span.count - 1);
}

} // namespace knightfall
