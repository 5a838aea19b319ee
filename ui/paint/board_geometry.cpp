#include "ui/paint/board_geometry.h"

#include <QtMath>
#include <algorithm>
#include <cmath>

namespace knightfall {
namespace {

constexpr double smallestWholeSide = 4;
constexpr double largestSide = 200;
constexpr double thinnestGutter = 14;
constexpr double leastRowHeight = 28;

/// How far piles may grow around a board that has `room` for itself and them, in its tighter direction. They
/// stay low until the board has a size that reads well, and then get what is added.
double pileRoomIn(double room)
{
    constexpr double ampleBoard = 504;
    return std::max(std::clamp((room - ampleBoard) / 2, 0.03 * room, 0.075 * room), thinnestGutter);
}

} // namespace

BoardGeometry::BoardGeometry(const QRectF& viewport, Region region, const Surround& surround,
                             double pixelRatio, Zoom zoom)
    : m_viewport(viewport), m_region(region), m_gutter(surround.gutter), m_ratio(pixelRatio),
      m_factor(zoom.factor)
{
    const Board board = region.size;
    const QSizeF rim(std::round(surround.rim.width() * m_ratio), std::round(surround.rim.height() * m_ratio));
    const QSizeF room = viewport.size() * m_ratio - 2 * rim;
    if (const int rings = std::max(m_gutter.rows, m_gutter.columns); rings > 0 && !surround.hasTrueSquares) {
        const double tighter = m_gutter.rows == 0 ? room.width() : std::min(room.width(), room.height());
        m_gutterSide = std::max(std::floor(pileRoomIn(tighter / m_ratio) * m_ratio / rings), 1.0);
    }
    const auto fit = [&](double length, int count, int beyond) {
        return surround.hasTrueSquares ? length / (count + 2 * beyond)
                                       : (length - 2 * beyond * m_gutterSide) / count;
    };
    const double tallest = fit(room.height(), board.rows, m_gutter.rows);
    m_fittedSide = std::clamp(std::min(fit(room.width(), board.columns, m_gutter.columns), tallest),
                              0.01 / std::ceil(1.0 * board.columns / limits::side), largestSide * m_ratio);
    m_side = sideAt(m_factor);
    if (surround.hasTrueSquares)
        m_gutterSide = m_side;
    const double height =
        board.rows == 1
            ? std::floor(std::max(std::min(std::max(m_side, leastRowHeight * m_ratio), tallest), 1.0))
            : m_side;

    const auto positioned = [&](Span span, double from, double length, int beyond, double centre) {
        const double extent = span.count * span.side;
        const double spare =
            std::max((extent + 2 * (beyond * m_gutterSide + span.rim) - length * m_ratio) / 2, 0.0);
        span.origin = std::round((from + length / 2) * m_ratio - extent / 2 +
                                 std::clamp((0.5 - centre) * extent, -spare, spare));
        return span;
    };
    m_rows = positioned({region.origin.row, board.rows, height, rim.height()}, viewport.top(),
                        viewport.height(), m_gutter.rows, zoom.centre.y());
    m_columns = positioned({region.origin.column, board.columns, m_side, rim.width()}, viewport.left(),
                           viewport.width(), m_gutter.columns, zoom.centre.x());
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
    // The last row and column leave no gap, so that the board's outline stays whole.
    const Square place = placeOf(square);
    const bool onBoard = m_region.contains(place);
    const double right = onBoard && place.column == m_region.last().column ? 0 : gap;
    const double below = onBoard && place.row == m_region.last().row ? 0 : gap;
    return rect(square).adjusted(0, 0, -right, -below);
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
    const auto centre = [&](Span span, double fixed, double middle) {
        return ((fixed * m_ratio - span.origin) / m_side + (middle - fixed) * m_ratio / side) / span.count;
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
    const int beyond = index - inside;
    const double outwards = beyond == 0 ? 0 : beyond * m_gutterSide + std::copysign(span.rim, beyond);
    return std::round(span.origin + length + outwards) / m_ratio;
}

int BoardGeometry::indexAt(Span span, double position) const
{
    const double offset = position * m_ratio - span.origin;
    const double length = edge(span, span.first + span.count) * m_ratio - span.origin;
    if (offset < 0)
        return span.first + std::min(qFloor((offset + span.rim) / m_gutterSide), -1);
    if (offset >= length)
        return span.first + span.count + std::max(qFloor((offset - length - span.rim) / m_gutterSide), 0);
    return span.first + std::min(static_cast<int>(offset / span.side), span.count - 1);
}

} // namespace knightfall
