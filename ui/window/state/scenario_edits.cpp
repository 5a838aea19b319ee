#include "ui/window/state/scenario_edits.h"

#include <array>

namespace knightfall {
namespace {

std::array<std::set<Square>*, 3> marksOf(Scenario& scenario)
{
    return {&scenario.holes, &scenario.traps, &scenario.goals};
}

} // namespace

Scenario withBoard(Scenario scenario, Board board)
{
    scenario.board = board;
    scenario.endless = false;
    scenario.start = Region(board).nearestTo(scenario.start);
    for (std::set<Square>* marks : marksOf(scenario))
        std::erase_if(*marks, [board](Square square) { return !board.contains(square); });
    if (!allowsStart(kindAt(scenario, scenario.start)))
        setKind(scenario, scenario.start, SquareKind::Free);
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
    if (piece.slides() != slides(scenario))
        scenario.edge = defaultEdge(piece);
    scenario.piece = piece;
    scenario.steps.clear();
    return scenario;
}

Scenario withOwnMoves(Scenario scenario)
{
    if (!scenario.steps.empty())
        return scenario;
    std::vector<Step> steps;
    for (const auto& [offset, weight] : movesOf(scenario))
        steps.push_back({offset.rows, offset.columns});
    return withSteps(std::move(scenario), std::move(steps));
}

Scenario withSteps(Scenario scenario, std::vector<Step> steps)
{
    scenario.steps = std::move(steps);
    scenario.piece = {};
    return scenario;
}

Scenario withEdge(Scenario scenario, EdgeRule edge)
{
    scenario.edge = edge;
    const Board board = scenario.board;
    return withBoard(std::move(scenario), board);
}

Scenario withoutEdge(Scenario scenario)
{
    scenario.endless = true;
    if (scenario.edge == EdgeRule::Wrap)
        scenario.edge = EdgeRule::Fall;
    return scenario;
}

Scenario withoutMarks(Scenario scenario)
{
    for (std::set<Square>* marks : marksOf(scenario))
        marks->clear();
    return scenario;
}

} // namespace knightfall
