#include "ui/window/model/scenario_edits.h"

#include <algorithm>

namespace knightfall {

Mark markAt(const Scenario& scenario, Square square)
{
    if (scenario.holes.contains(square))
        return Mark::Hole;
    return scenario.goals.contains(square) ? Mark::Goal : Mark::None;
}

Scenario withBoard(Scenario scenario, Board board)
{
    scenario.board = board;
    scenario.start = {std::min(scenario.start.row, board.rows - 1),
                      std::min(scenario.start.column, board.columns - 1)};
    const auto outside = [board](Square square) { return !board.contains(square); };
    std::erase_if(scenario.holes, outside);
    std::erase_if(scenario.goals, outside);
    scenario.holes.erase(scenario.start);
    return scenario;
}

Scenario withMoves(Scenario scenario, int moves)
{
    scenario.moves = moves;
    return scenario;
}

Scenario withStart(Scenario scenario, Square start)
{
    scenario.start = start;
    return scenario;
}

Scenario withPiece(Scenario scenario, Piece piece)
{
    scenario.piece = piece;
    if (piece.slides())
        scenario.edge = EdgeRule::Legal;
    return scenario;
}

Scenario withEdge(Scenario scenario, EdgeRule edge)
{
    scenario.edge = edge;
    return scenario;
}

Scenario withoutMarks(Scenario scenario)
{
    scenario.holes.clear();
    scenario.goals.clear();
    return scenario;
}

void setMark(Scenario& scenario, Square square, Mark mark)
{
    scenario.holes.erase(square);
    scenario.goals.erase(square);
    if (mark != Mark::None)
        (mark == Mark::Hole ? scenario.holes : scenario.goals).insert(square);
}

} // namespace knightfall
