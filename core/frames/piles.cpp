#include "core/frames/piles.h"

namespace knightfall {
namespace {

/// The squares of the board along that edge.
Region squaresAlong(Edge edge, Board board)
{
    const Square first{edge == Edge::Bottom ? board.rows - 1 : 0,
                       edge == Edge::Right ? board.columns - 1 : 0};
    return {first,
            edge == Edge::Bottom || edge == Edge::Top ? Board{1, board.columns} : Board{board.rows, 1}};
}

} // namespace

std::vector<PileLanding> landingsOf(const Pile& pile, Board board, Offset gutter)
{
    // All the squares that are nearest to the pile's own.
    const int row = pile.square.row;
    const int column = pile.square.column;
    const Region nearest =
        Region::between({row == 0 ? -gutter.rows : row, column == 0 ? -gutter.columns : column},
                        {row == board.rows - 1 ? row + gutter.rows : row,
                         column == board.columns - 1 ? column + gutter.columns : column});
    std::vector<PileLanding> landings;
    forEachSquare(nearest, [&](Square square) {
        const bool isBeyond = pile.edge == Edge::Bottom  ? square.row >= board.rows
                              : pile.edge == Edge::Top   ? square.row < 0
                              : pile.edge == Edge::Right ? square.column >= board.columns
                                                         : square.column < 0;
        if (isBeyond)
            landings.push_back({square, square.row != row && square.column != column});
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
