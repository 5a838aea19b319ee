#include "core/mistakes/clues.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace knightfall {
namespace {

int squaresToEdge(int index, int side)
{
    return std::min(index, side - 1 - index);
}

/// Whether one move can take the knight off the board.
bool startsNearEdge(const Attempt& attempt)
{
    const auto [side, moves, start] = attempt.tried;
    return std::min(squaresToEdge(start.row, side), squaresToEdge(start.column, side)) < 2;
}

/// Whether starts that are mirror images of each other got different answers.
bool isLopsided(std::span<const Attempt> attempts)
{
    std::map<std::array<int, 4>, double> seen;
    return std::ranges::any_of(attempts, [&](const Attempt& attempt) {
        const auto [side, moves, start] = attempt.tried;
        const int down = squaresToEdge(start.row, side);
        const int across = squaresToEdge(start.column, side);
        const std::array key{side, moves, std::min(down, across), std::max(down, across)};
        const double first = seen.try_emplace(key, attempt.got).first->second;
        return std::abs(first - attempt.got) > judgesTolerance * std::max(std::abs(first), 2.0);
    });
}

} // namespace

Clues cluesIn(std::span<const Attempt> attempts)
{
    const auto where = [attempts](const auto& holds) {
        std::vector<Attempt> found;
        std::ranges::copy_if(attempts, std::back_inserter(found), holds);
        return found;
    };
    const std::vector<Attempt> wrong = where([](const Attempt& each) { return !each.isRight(); });
    Clues clues{limits::moves, limits::side};
    for (const Attempt& attempt : wrong) {
        clues.firstMoves = std::min(clues.firstMoves, attempt.tried.moves);
        clues.firstSide = std::min(clues.firstSide, attempt.tried.side);
    }
    const auto note = [&](Clue clue, bool holds) {
        if (holds)
            clues.others.push_back(clue);
    };
    const auto all = [](const std::vector<Attempt>& some, const auto& holds) {
        return some.size() >= 3 && std::ranges::all_of(some, holds);
    };
    const std::vector<Attempt> moving = where([](const Attempt& each) { return each.tried.moves > 0; });
    note(Clue::AlwaysZero, all(moving, [](const Attempt& each) { return each.got == 0; }));
    note(Clue::AlwaysOne, all(moving, [](const Attempt& each) { return std::abs(each.got - 1) < 1e-9; }));
    if (!clues.others.empty())
        return clues;

    note(Clue::AboveOne,
         std::ranges::any_of(wrong, [](const Attempt& each) { return each.got > 1 + judgesTolerance; }));
    note(Clue::Negative, std::ranges::any_of(wrong, [](const Attempt& each) { return each.got < 0; }));
    note(Clue::AllTooLow, all(wrong, [](const Attempt& each) { return each.got < each.expected; }));
    note(Clue::AllTooHigh, all(wrong, [](const Attempt& each) { return each.got > each.expected; }));
    note(Clue::AllClose,
         all(wrong, [](const Attempt& each) { return std::abs(each.got - each.expected) < 0.006; }));
    const std::vector<Attempt> inner = where(
        [&](const Attempt& each) { return each.tried.moves == clues.firstMoves && !startsNearEdge(each); });
    note(Clue::OnlyNearEdge, all(inner, &Attempt::isRight));
    note(Clue::OnlyPastTen, clues.firstSide > 10 && std::ranges::any_of(attempts, [](const Attempt& each) {
                                return each.tried.side == 10;
                            }));
    note(Clue::Lopsided, isLopsided(attempts));
    return clues;
}

} // namespace knightfall
