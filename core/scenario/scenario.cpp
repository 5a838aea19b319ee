#include "core/scenario/extent.h"
#include "core/scenario/move_notation.h"
#include "core/scenario/notation.h"
#include "core/scenario/rules.h"

#include <knightfall/scenario.h>

#include <algorithm>
#include <tuple>

namespace knightfall {
namespace {

void requireOnBoard(const std::string& what, Square square, const Scenario& scenario)
{
    if (const Region squares = squaresOf(scenario); squares.nearestTo(square) != square) {
        throw InputError(what + ' ' + toText(square) + " is off the " + boardText(scenario) + " board; use " +
                         toText(squares.origin) + " to " + toText(squares.last()));
    }
}

void validateSize(const Scenario& scenario)
{
    const Board board = scenario.endless ? Board() : scenario.board;
    if (std::min(board.rows, board.columns) < 1 || std::max(board.rows, board.columns) > limits::side) {
        throw InputError("board " + toText(board) + " is out of range; each side must be from 1 to " +
                         std::to_string(limits::side));
    }
    if (scenario.moves < 0 || scenario.moves > limits::moves) {
        throw InputError("moves " + std::to_string(scenario.moves) + " is out of range; use 0 to " +
                         std::to_string(limits::moves));
    }
    if (board.squares() * scenario.moves > limits::squaresTimesMoves) {
        throw InputError(std::to_string(scenario.moves) + " moves on " + toText(board) +
                         " is past the limit of 5e10 for squares times moves; this board allows " +
                         std::to_string(limits::squaresTimesMoves / board.squares()) + " moves");
    }
}

void validatePiece(const Scenario& scenario)
{
    const Piece piece = scenario.piece;
    if (piece.shortSide() < 0 || piece.longSide() < 1 || piece.longSide() > limits::leap) {
        throw InputError("piece " + toText(piece) + " is not a leap; use A,B from 0 to " +
                         std::to_string(limits::leap) + ", not both 0");
    }
    if (!piece.slides())
        return;
    if (scenario.endless)
        throw InputError("a " + toText(piece) +
                         " cannot slide on the endless board, where its lines have no end");
    if (scenario.edge != EdgeRule::Legal) {
        throw InputError("edge '" + std::string(nameOf(scenario.edge, edgeNames)) + "' does not suit a " +
                         toText(piece) + "; sliding pieces take 'legal' only");
    }
    if (std::max(scenario.board.rows, scenario.board.columns) > limits::sliderSide) {
        throw InputError("board " + toText(scenario.board) + " is too large for a " + toText(piece) +
                         "; sliding pieces take sides up to " + std::to_string(limits::sliderSide));
    }
}

/// `owner` follows a move's name in messages.
void validateSteps(const std::vector<Step>& steps, const std::string& owner = {})
{
    std::set<Offset> seen;
    for (const Step& step : steps) {
        const std::string name = "move " + toText(offsetOf(step)) + owner;
        if (std::min(step.rows, step.columns) < -limits::leap ||
            std::max(step.rows, step.columns) > limits::leap)
            throw InputError(name + " is too long; use up to " + std::to_string(limits::leap) +
                             " rows and columns");
        if (step.weight < 1 || step.divisor < 1)
            throw InputError("the weight of " + name + " must be above 0");
        if (!seen.insert(offsetOf(step)).second)
            throw InputError(name + " is given twice; no two moves of a piece can be the same");
    }
    std::ignore = movesOf(steps);
}

void validateSquares(const Scenario& scenario)
{
    if (const auto marks =
            std::ssize(scenario.holes) + std::ssize(scenario.goals) + std::ssize(scenario.traps);
        marks > limits::holesAndGoals) {
        throw InputError(std::to_string(marks) +
                         (scenario.traps.empty() ? " holes and goals" : " holes, traps and goals") +
                         " are too many; the limit is " + std::to_string(limits::holesAndGoals));
    }
    const auto requireApart = [](Square square, const std::set<Square>& others, const char* both) {
        if (others.contains(square))
            throw InputError("square " + toText(square) + " is both " + both + "; it can be only one");
    };

    for (const Square hole : scenario.holes)
        requireOnBoard("hole", hole, scenario);
    for (const Square goal : scenario.goals) {
        requireOnBoard("goal", goal, scenario);
        requireApart(goal, scenario.holes, "a hole and a goal");
    }
    for (const Square trap : scenario.traps) {
        requireOnBoard("trap", trap, scenario);
        requireApart(trap, scenario.holes, "a hole and a trap");
        requireApart(trap, scenario.goals, "a trap and a goal");
    }
}

void requireAtMost(std::int64_t count, std::int64_t most, const std::string& what)
{
    if (count > most)
        throw InputError(grouped(count) + ' ' + what + " are too many; the limit is " + grouped(most));
}

void validateStarts(const Scenario& scenario)
{
    if (scenario.endless && startsAnywhere(scenario))
        throw InputError("a walk cannot start on every square of the endless board");
    if (countOfStarts(scenario) == 0)
        throw InputError("no square is free to start on");
    requireAtMost(countOfStarts(scenario), limits::starts, "starts");
    if (startsAnywhere(scenario))
        return;
    Weight total = 0;
    for (const auto& [start, weight] : startsOf(scenario)) {
        requireOnBoard("start", start, scenario);
        const SquareKind kind = kindAt(scenario, start);
        if (!allowsStart(kind))
            throw InputError((kind == SquareKind::Hole ? "hole " : "trap ") + toText(start) +
                             " is on the start; move one of them");
        if (weight < 1 || weight > limits::totalWeight - total)
            throw InputError("the weights of the starts must be above 0, and add up to 1e18 at most");
        total += weight;
    }
}

void validateJumps(const Scenario& scenario)
{
    requireAtMost(std::ssize(scenario.jumps), limits::jumps, "jumps");
    for (const auto& [from, to] : scenario.jumps) {
        requireOnBoard("a jump's square", from, scenario);
        requireOnBoard("a jump's square", to, scenario);
        const std::string name = "the jump from " + toText(from) + " to " + toText(to);
        if (from == to)
            throw InputError(name + " goes nowhere; choose another square");
        if (scenario.holes.contains(from) || scenario.holes.contains(to))
            throw InputError(name + (scenario.holes.contains(from) ? " starts" : " ends") +
                             " in a hole; move one of them");
        if (kindAt(scenario, from) != SquareKind::Free)
            throw InputError(name + " starts on a trap or goal, where the walk is over; move one of them");
    }
}

void validateStepsOfSquares(const Scenario& scenario)
{
    std::int64_t count = 0;
    for (const auto& [square, steps] : scenario.stepsAt) {
        requireOnBoard("square", square, scenario);
        if (steps.empty())
            throw InputError("square " + toText(square) +
                             " has an empty list of moves; give it one at least");
        if (!allowsStart(kindAt(scenario, square)))
            throw InputError("square " + toText(square) +
                             " is a hole or a trap, and so can have no moves of its own");
        requireAtMost(count += std::ssize(steps), limits::stepsOfSquares, "moves of single squares");
        validateSteps(steps, " of square " + toText(square));
    }
}

void validateManySteps(const Scenario& scenario)
{
    const std::int64_t steps = std::ssize(scenario.steps);
    const std::int64_t squares = layerRegion(scenario).size.squares();
    const auto require = [steps](std::int64_t count, std::int64_t most, const std::string& what) {
        if (count > most)
            throw InputError(grouped(count) + ' ' + what + " is past the limit; a piece with " +
                             std::to_string(steps) + " moves of its own allows " + grouped(most));
    };
    require(squares, limits::endlessSquares * limits::stepsAtFullSize / steps, "squares");
    require(squares * scenario.moves, limits::squaresTimesMoves * limits::stepsAtFullSize / steps,
            "for squares times moves");
    // Each square whose moves a hole or a jump changes keeps a list of all its landings.
    constexpr std::int64_t mostLandings =
        std::int64_t{limits::holesAndGoals} * limits::stepsAtFullSize * limits::stepsAtFullSize;
    if (scenario.edge != EdgeRule::Fall && squares * steps > mostLandings)
        require(std::ssize(scenario.holes), mostLandings / (steps * steps), "holes");
    if (squares * steps > mostLandings)
        require(std::ssize(scenario.jumps), mostLandings / (steps * steps), "jumps");
}

void validateEndless(const Scenario& scenario)
{
    if (scenario.edge == EdgeRule::Wrap)
        throw InputError("edge 'wrap' does not suit the endless board, which has no edges to join");
    if (!onlyStart(scenario) || !scenario.jumps.empty() || !scenario.stepsAt.empty())
        throw InputError(
            "several starts, jumps and a square's own moves need a board with edges; give it a size");
    const auto allows = [&](int moves) {
        const std::int64_t squares = reachableRegion(scenario, moves).size.squares();
        return squares <= limits::endlessSquares && squares * moves <= limits::squaresTimesMoves;
    };
    if (allows(scenario.moves))
        return;
    throw InputError(std::to_string(scenario.moves) +
                     " moves is past the limit on the endless board; this piece allows " +
                     std::to_string(mostMovesWith(allows)));
}

} // namespace

void validate(const Scenario& scenario)
{
    validateSize(scenario);
    if (scenario.steps.empty())
        validatePiece(scenario);
    else
        validateSteps(scenario.steps);
    validateSquares(scenario);
    validateStarts(scenario);
    validateJumps(scenario);
    validateStepsOfSquares(scenario);
    if (scenario.endless)
        validateEndless(scenario);
    if (scenario.steps.size() > limits::stepsAtFullSize)
        validateManySteps(scenario);
}

} // namespace knightfall
