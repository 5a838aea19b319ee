#include "core/model/notation.h"

#include <knightfall/scenario.h>

#include <algorithm>

namespace knightfall {
namespace {

void requireOnBoard(const std::string& what, Square square, Board board)
{
    if (!board.contains(square)) {
        throw InputError(what + ' ' + toText(square) + " is off the " + toText(board) +
                         " board; use 0,0 to " + toText(Square{board.rows - 1, board.columns - 1}));
    }
}

void validateSize(const Scenario& scenario)
{
    const Board board = scenario.board;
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
    if (scenario.edge != EdgeRule::Legal) {
        throw InputError("edge '" + std::string(nameOf(scenario.edge, edgeNames)) + "' does not suit a " +
                         toText(piece) + "; sliders take 'legal' only");
    }
    if (std::max(scenario.board.rows, scenario.board.columns) > limits::sliderSide) {
        throw InputError("board " + toText(scenario.board) + " is too large for a " + toText(piece) +
                         "; sliders take sides up to " + std::to_string(limits::sliderSide));
    }
}

void validateSquares(const Scenario& scenario)
{
    if (const auto marks = std::ssize(scenario.holes) + std::ssize(scenario.goals);
        marks > limits::holesAndGoals) {
        throw InputError(std::to_string(marks) + " holes and goals are too many; the limit is " +
                         std::to_string(limits::holesAndGoals));
    }
    requireOnBoard("start", scenario.start, scenario.board);
    for (const Square hole : scenario.holes)
        requireOnBoard("hole", hole, scenario.board);
    for (const Square goal : scenario.goals) {
        requireOnBoard("goal", goal, scenario.board);
        if (scenario.holes.contains(goal))
            throw InputError("square " + toText(goal) + " is both a hole and a goal; it can be only one");
    }
    if (scenario.holes.contains(scenario.start))
        throw InputError("hole " + toText(scenario.start) + " is on the start; move one of them");
}

} // namespace

void validate(const Scenario& scenario)
{
    validateSize(scenario);
    validatePiece(scenario);
    validateSquares(scenario);
}

} // namespace knightfall
