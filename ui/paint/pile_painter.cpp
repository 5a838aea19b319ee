#include "ui/paint/pile_painter.h"

#include <QPainter>

namespace knightfall {
namespace {

/// The gap between the board, or its rim, and the foot of a pile.
constexpr double footGap = 2;
constexpr double narrowestBar = 7;

bool runsAcross(Edge edge)
{
    return edge == Edge::Bottom || edge == Edge::Top;
}

/// Measures along the board's edges, and outwards from them.
class PileGeometry {
public:
    explicit PileGeometry(const BoardContext& context)
        : m_context(context), m_board(context.geometry.rect(context.picture.frame.region))
    {
        const QSizeF rim = context.geometry.rim();
        m_board.adjust(-rim.width(), -rim.height(), rim.width(), rim.height());
        // One scale must serve all four sides.
        const Offset gutter = context.picture.heatmap.gutter;
        const int rings = gutter.rows == 0 || gutter.columns == 0 ? gutter.rows + gutter.columns
                                                                  : std::min(gutter.rows, gutter.columns);
        m_room = rings * (context.geometry.rect(Square{-1, -1}).width() - rim.width()) - footGap;
    }

    /// Any mass above 0 gets at least a hairline.
    [[nodiscard]] double lengthOf(Real mass) const
    {
        const double share =
            std::min((mass / m_context.picture.heatmap.drain.value().fullPile).toDouble(), 1.0);
        return mass.isZero() ? 0 : std::max(share * m_room, 0.7);
    }

    /// `along` is an x on the top and bottom edges, and a y on the others.
    [[nodiscard]] QPointF at(Edge edge, double along, double length) const
    {
        const double out = footGap + length;
        if (runsAcross(edge))
            return {along, edge == Edge::Top ? m_board.top() - out : m_board.bottom() + out};
        return {edge == Edge::Left ? m_board.left() - out : m_board.right() + out, along};
    }

    /// Where the pile's square begins and ends, along its edge.
    [[nodiscard]] std::pair<double, double> spanOf(const Pile& pile) const
    {
        const QRectF square = m_context.geometry.rect(pile.square);
        return runsAcross(pile.edge) ? std::pair(square.left(), square.right())
                                     : std::pair(square.top(), square.bottom());
    }

private:
    const BoardContext& m_context;
    QRectF m_board;
    double m_room = 0;
};

Real earlierPartOf(const Pile& pile)
{
    return pile.mass > pile.thisMove ? pile.mass - pile.thisMove : Real();
}

/// The pile's length, and that of its earlier part.
std::pair<double, double> lengthsOf(Real mass, Real earlier, const PileGeometry& geometry)
{
    const double length = geometry.lengthOf(mass);
    return {length, mass.isZero() ? 0 : length * (earlier / mass).toDouble()};
}

void paintBars(QPainter& painter, std::span<const Pile> piles, const PileGeometry& geometry,
               const Colors& colors)
{
    for (const Pile& pile : piles) {
        const auto [begin, end] = geometry.spanOf(pile);
        const auto [length, earlier] = lengthsOf(pile.mass, earlierPartOf(pile), geometry);
        const double inset = std::max(std::round((end - begin) * 0.08), 0.5);
        const QPointF foot = geometry.at(pile.edge, begin + inset, 0);
        const QPointF joint = geometry.at(pile.edge, end - inset, earlier);
        painter.fillRect(QRectF(foot, joint).normalized(), colors.lostEarlier);
        painter.fillRect(QRectF(joint, geometry.at(pile.edge, begin + inset, length)).normalized(),
                         colors.lost);
    }
}

/// `piles` are those of one edge. Neighbours are averaged in even numbers, since a knight lands on one colour
/// at a time.
void paintProfile(QPainter& painter, std::span<const Pile> piles, const PileGeometry& geometry,
                  const BoardContext& context)
{
    const Edge edge = piles.front().edge;
    const int block = 2 * static_cast<int>(std::ceil(2 / context.geometry.side()));
    const auto placeOf = [edge](const Pile& pile) {
        return runsAcross(edge) ? pile.square.column : pile.square.row;
    };
    const int squares =
        runsAcross(edge) ? context.picture.frame.board().columns : context.picture.frame.board().rows;

    QPolygonF whole;
    QPolygonF earlier;
    const auto addPoint = [&](double along, std::pair<double, double> lengths) {
        whole.push_back(geometry.at(edge, along, lengths.first));
        earlier.push_back(geometry.at(edge, along, lengths.second));
    };
    for (auto next = piles.begin(); next != piles.end();) {
        const int first = placeOf(*next) / block * block;
        const double begin = geometry.spanOf(*next).first;
        Pile sum;
        double end = begin;
        for (; next != piles.end() && placeOf(*next) < first + block; ++next) {
            sum.mass = sum.mass + next->mass;
            sum.thisMove = sum.thisMove + next->thisMove;
            end = geometry.spanOf(*next).second;
        }
        const Real count(std::min(block, squares - first));
        if (whole.isEmpty())
            addPoint(begin, {});
        addPoint((begin + end) / 2, lengthsOf(sum.mass / count, earlierPartOf(sum) / count, geometry));
        // The profile comes down to the edge wherever the next block holds nothing.
        if (next == piles.end() || placeOf(*next) >= first + 2 * block) {
            addPoint(end, {});
            if (next != piles.end())
                addPoint(geometry.spanOf(*next).first, {});
        }
    }
    // The stronger colour is drawn only between the two outlines, or it would show along the foot.
    std::reverse_copy(earlier.cbegin(), earlier.cend(), std::back_inserter(whole));
    painter.setPen(Qt::NoPen);
    painter.setBrush(context.style.colors().lostEarlier);
    painter.drawPolygon(earlier);
    painter.setBrush(context.style.colors().lost);
    painter.drawPolygon(whole);
}

} // namespace

void paintPiles(QPainter& painter, const BoardContext& context)
{
    if (!context.picture.hasPiles())
        return;
    std::vector<Pile> piles = *context.picture.heatmap.drain->piles;
    for (Pile& pile : context.isBetweenMoves() ? std::span(piles) : std::span<Pile>()) {
        const Real earlier = earlierPartOf(pile);
        pile.thisMove = pile.thisMove * Real(context.arrived);
        pile.mass = earlier + pile.thisMove;
    }
    const PileGeometry geometry(context);
    painter.setRenderHint(QPainter::Antialiasing);
    if (context.geometry.side() >= narrowestBar) {
        paintBars(painter, piles, geometry, context.style.colors());
        return;
    }
    for (auto first = piles.begin(); first != piles.end();) {
        const auto end =
            std::find_if(first, piles.end(), [&](const Pile& pile) { return pile.edge != first->edge; });
        paintProfile(painter, {first, end}, geometry, context);
        first = end;
    }
}

QPointF footOfPileFor(const BoardContext& context, Square landing)
{
    const Square nearest = context.picture.frame.region.nearestTo(landing);
    const Offset beyond = landing - nearest;
    Pile pile{.edge = beyond.rows < 0 ? Edge::Top : Edge::Bottom, .square = nearest};
    if (std::abs(beyond.columns) > std::abs(beyond.rows))
        pile.edge = beyond.columns < 0 ? Edge::Left : Edge::Right;
    const PileGeometry geometry(context);
    const auto [begin, end] = geometry.spanOf(pile);
    return geometry.at(pile.edge, (begin + end) / 2, spacing::tight);
}

} // namespace knightfall
