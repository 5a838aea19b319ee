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
    const auto isOutside = [board](const auto& entry) { return !board.contains(entry.first); };
    scenario.board = board;
    scenario.endless = false;
    std::erase_if(scenario.stepsAt, isOutside);
    std::erase_if(scenario.jumps,
                  [&](const auto& jump) { return isOutside(jump) || !board.contains(jump.second); });
    for (std::set<Square>* marks : marksOf(scenario))
        std::erase_if(*marks, [board](Square square) { return !board.contains(square); });
    if (startsAnywhere(scenario))
        return scenario;
    Starts starts = startsOf(scenario);
    std::erase_if(starts, isOutside);
    if (starts.empty()) {
        const Square nearest = Region(board).nearestTo(firstStart(scenario));
        starts[nearest] = 1;
        if (!allowsStart(kindAt(scenario, nearest)))
            setKind(scenario, nearest, SquareKind::Free);
    }
    setStarts(scenario, std::move(starts));
    return scenario;
}

Scenario withMoves(Scenario scenario, int moves)
{
    scenario.moves = moves;
    return scenario;
}

Scenario withStart(Scenario scenario, Square start)
{
    setStart(scenario, start);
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
    std::vector<Step> steps = stepsOfPiece(scenario);
    return withSteps(std::move(scenario), std::move(steps));
}

std::vector<Step> stepsOfPiece(const Scenario& scenario)
{
    if (!scenario.steps.empty())
        return scenario.steps;
    std::vector<Step> steps;
    for (const auto& [offset, weight] : movesOf(scenario))
        steps.push_back({offset.rows, offset.columns});
    return steps;
}

Scenario withStepsAt(Scenario scenario, Square square, std::vector<Step> steps)
{
    if (steps.empty())
        scenario.stepsAt.erase(square);
    else
        scenario.stepsAt[square] = std::move(steps);
    return scenario;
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
