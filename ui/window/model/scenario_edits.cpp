#include "ui/window/model/scenario_edits.h"

#include <array>

namespace knightfall {
namespace {

std::array<std::set<Square>*, 3> marksOf(Scenario& scenario)
{
    return {&scenario.holes, &scenario.traps, &scenario.goals};
}

/// Moves the start to `square`, and every mark as far.
Scenario shiftedTo(Scenario scenario, Square square)
{
    const Offset shift = square - scenario.start;
    scenario.start = square;
    for (std::set<Square>* marks : marksOf(scenario)) {
        std::set<Square> shifted;
        for (const Square mark : *marks)
            shifted.insert(mark + shift);
        marks->swap(shifted);
    }
    return scenario;
}

} // namespace

void SetAside::noteEdit(const SharedScenario& before, const Scenario& after)
{
    if (after.steps.empty() && !before->steps.empty())
        steps = before->steps;
    if (slides(after) && !slides(*before))
        edge = before->edge;
    if (after.endless && !before->endless)
        zero = Square() + (before->start - after.start);
    if (before->endless || after.endless || before->board == after.board)
        beforeResizing.reset();
    else if (!beforeResizing)
        beforeResizing = before;
}

Mark markAt(const Scenario& scenario, Square square)
{
    if (scenario.holes.contains(square))
        return Mark::Hole;
    if (scenario.traps.contains(square))
        return Mark::Trap;
    return scenario.goals.contains(square) ? Mark::Goal : Mark::None;
}

Scenario withBoard(Scenario scenario, Board board, const SetAside& aside)
{
    if (aside.beforeResizing)
        scenario = *aside.beforeResizing;
    scenario.board = board;
    scenario.endless = false;
    scenario.start = Region(board).nearestTo(scenario.start);
    for (std::set<Square>* marks : marksOf(scenario))
        std::erase_if(*marks, [board](Square square) { return !board.contains(square); });
    if (!allowsStart(markAt(scenario, scenario.start)))
        setMark(scenario, scenario.start, Mark::None);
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

Scenario withPiece(Scenario scenario, Piece piece, const SetAside& aside)
{
    if (piece.slides())
        scenario.edge = EdgeRule::Legal;
    else if (slides(scenario))
        scenario.edge = aside.edge.value_or(scenario.edge);
    scenario.piece = piece;
    scenario.steps.clear();
    return scenario;
}

Scenario withOwnMoves(Scenario scenario, const SetAside& aside)
{
    if (!scenario.steps.empty())
        return scenario;
    if (!aside.steps.empty())
        return withSteps(withPiece(std::move(scenario), {}, aside), aside.steps);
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

Scenario withEdge(Scenario scenario, EdgeRule edge, const SetAside& aside)
{
    scenario.edge = edge;
    if (!scenario.endless)
        return scenario;
    const Board board = scenario.board;
    const Square start = aside.zero ? *aside.zero + (scenario.start - Square()) : board.centre();
    return withBoard(shiftedTo(scenario, board.contains(start) ? start : board.centre()), board, {});
}

Scenario withoutEdge(Scenario scenario)
{
    if (scenario.endless)
        return scenario;
    scenario.endless = true;
    if (scenario.edge == EdgeRule::Wrap)
        scenario.edge = EdgeRule::Fall;
    return shiftedTo(scenario, {});
}

Scenario withoutMarks(Scenario scenario)
{
    for (std::set<Square>* marks : marksOf(scenario))
        marks->clear();
    return scenario;
}

void setMark(Scenario& scenario, Square square, Mark mark)
{
    for (std::set<Square>* marks : marksOf(scenario))
        marks->erase(square);
    if (mark != Mark::None)
        (mark == Mark::Hole   ? scenario.holes
         : mark == Mark::Trap ? scenario.traps
                              : scenario.goals)
            .insert(square);
}

} // namespace knightfall
