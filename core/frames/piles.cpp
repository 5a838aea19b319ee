#include "core/frames/piles.h"

namespace knightfall {
namespace {

/// The squares of the board along that edge.
Region squaresAlong(Edge edge, Board board)
{
    if (edge == Edge::Bottom || edge == Edge::Top)
        return {{edge == Edge::Bottom ? board.rows - 1 : 0, 0}, {1, board.columns}};
    return {{0, edge == Edge::Right ? board.columns - 1 : 0}, {board.rows, 1}};
}

bool isBeyond(Edge edge, Square square, Board board)
{
    if (edge == Edge::Bottom || edge == Edge::Top)
        return edge == Edge::Bottom ? square.row >= board.rows : square.row < 0;
    return edge == Edge::Right ? square.column >= board.columns : square.column < 0;
}

} // namespace

std::vector<PileLanding> landingsOf(const Pile& pile, Board board, Offset gutter)
{
    const Square own = pile.square;
    std::vector<PileLanding> landings;
    forEachSquare(Region(own, {1, 1}).grown(gutter), [&](Square square) {
        if (isBeyond(pile.edge, square, board) && Region(board).nearestTo(square) == own)
            landings.push_back({square, square.row != own.row && square.column != own.column});
    });
    return landings;
}

std::vector<Pile> pilesOf(const Layer& layer, Board board, Offset gutter)
{
    if (layer.totals().lost.isZero())
        return {};
    return pilesOf(
        [&](Square square) {
            return Landed{layer.taken(square), layer.takenThisMove(square)};
        },
        board, gutter);
}

std::vector<Pile> pilesOf(const std::function<Landed(Square)>& landedOn, Board board, Offset gutter)
{
    std::vector<Pile> piles;
    if (gutter == Offset())
        return piles;
    for (const Edge edge : {Edge::Bottom, Edge::Top, Edge::Right, Edge::Left}) {
        forEachSquare(squaresAlong(edge, board), [&](Square square) {
            Pile pile{edge, square};
            for (const PileLanding& landing : landingsOf(pile, board, gutter)) {
                const Real part(landing.isShared ? 0.5 : 1.0);
                const Landed landed = landedOn(landing.square);
                pile.mass = pile.mass + landed.all * part;
                pile.thisMove = pile.thisMove + landed.thisMove * part;
            }
            if (!pile.mass.isZero())
                piles.push_back(pile);
        });
    }
    return piles;
}

} // namespace knightfall
