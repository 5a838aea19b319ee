#include "core/mistakes/clues.h"

#include "core/numbers/big_numbers.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace knightfall {
namespace {

int squaresToEdge(int index, int side)
{
    return std::min(index, side - 1 - index);
}

/// Whether the first move can take the piece off the board.
bool startsNearEdge(const TriedCase& attempt)
{
    const auto [problem, board, moves, start] = attempt.tried;
    return std::min(squaresToEdge(start.row, board.rows), squaresToEdge(start.column, board.columns)) <
           problem->walk.piece.longSide();
}

/// Whether starts that are mirror images of each other got different answers.
bool isLopsided(std::span<const TriedCase> attempts)
{
    std::map<std::array<int, 5>, double> seen;
    return std::ranges::any_of(attempts, [&](const TriedCase& attempt) {
        const auto [problem, board, moves, start] = attempt.tried;
        const std::pair down(board.rows, squaresToEdge(start.row, board.rows));
        const std::pair across(board.columns, squaresToEdge(start.column, board.columns));
        const auto [lesser, greater] = std::minmax(down, across);
        const std::array key{moves, lesser.first, lesser.second, greater.first, greater.second};
        const double first = seen.try_emplace(key, attempt.got).first->second;
        return std::abs(first - attempt.got) > judgesTolerance * std::max(std::abs(first), 2.0);
    });
}

std::vector<TriedCase> where(std::span<const TriedCase> attempts,
                             const std::function<bool(const TriedCase&)>& holds)
{
    std::vector<TriedCase> found;
    std::ranges::copy_if(attempts, std::back_inserter(found), holds);
    return found;
}

/// Fewer than three answers show no pattern.
bool holdsForAll(const std::vector<TriedCase>& attempts, const std::function<bool(const TriedCase&)>& holds)
{
    return attempts.size() >= 3 && std::ranges::all_of(attempts, holds);
}

} // namespace

Clues cluesIn(std::span<const TriedCase> attempts)
{
    const bool isChance = !attempts.front().tried.problem->countsPaths();
    const std::vector<TriedCase> wrong =
        where(attempts, [](const TriedCase& each) { return !each.isRight(); });
    Clues clues{
        std::ranges::min(wrong, {}, [](const TriedCase& each) { return each.tried.moves; }).tried.moves};
    const auto note = [&](Clue clue, bool holds) {
        if (holds)
            clues.others.push_back(clue);
    };
    const std::vector<TriedCase> moving =
        where(attempts, [](const TriedCase& each) { return each.tried.moves > 0; });
    note(Clue::AlwaysZero, holdsForAll(moving, [](const TriedCase& each) { return each.got == 0; }));
    note(Clue::AlwaysOne, isChance && holdsForAll(moving, [](const TriedCase& each) {
                              return std::abs(each.got - 1) < 1e-9;
                          }));
    if (!clues.others.empty())
        return clues;

    // A residue may lie on either side of the right one, whatever the mistake.
    const std::vector<TriedCase> belowModulus =
        where(wrong, [](const TriedCase& each) { return each.paths < toInteger(judgesModulus); });
    note(Clue::AboveOne, isChance && std::ranges::any_of(wrong, [](const TriedCase& each) {
                             return each.got > 1 + judgesTolerance;
                         }));
    note(Clue::Negative, std::ranges::any_of(wrong, [](const TriedCase& each) { return each.got < 0; }));
    note(Clue::AllTooLow,
         holdsForAll(belowModulus, [](const TriedCase& each) { return each.got < each.expected; }));
    note(Clue::AllTooHigh,
         holdsForAll(belowModulus, [](const TriedCase& each) { return each.got > each.expected; }));
    note(Clue::OnlyPastTheModulus, belowModulus.empty());
    note(Clue::AllClose, isChance && holdsForAll(wrong, [](const TriedCase& each) {
                             return std::abs(each.got - each.expected) < 0.006;
                         }));
    const std::vector<TriedCase> inner = where(attempts, [&](const TriedCase& each) {
        return each.tried.moves == clues.firstMoves && !startsNearEdge(each);
    });
    note(Clue::OnlyNearEdge, holdsForAll(inner, &TriedCase::isRight));
    const auto longestSideOf = [](const TriedCase& each) {
        return std::max(each.tried.board.rows, each.tried.board.columns);
    };
    note(Clue::OnlyPastTen, std::ranges::count(attempts, 10, longestSideOf) > 0 &&
                                longestSideOf(std::ranges::min(wrong, {}, longestSideOf)) > 10);
    note(Clue::Lopsided, isLopsided(attempts));
    return clues;
}

} // namespace knightfall
