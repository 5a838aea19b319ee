#include "core/mistakes/trial.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace knightfall {
namespace {

bool triesEveryStart(Coverage coverage, int side, int moves)
{
    if (!coverage.isBrief)
        return side <= 8 && moves <= 4;
    const bool showsTheMoves = side == 8 && moves == 1;
    const bool hasOneBoard = coverage.limits.leastSide == coverage.limits.mostSide;
    return showsTheMoves || (hasOneBoard ? moves <= 2 : side <= 4 && moves <= 4);
}

/// Path counts outgrow 32 bits from about move 12, and 64 bits from about move 24.
bool triesSomeStarts(Coverage coverage, int side, int moves)
{
    if (side == 8 && moves <= 32)
        return true;
    if (!coverage.isBrief && side <= 10 && moves <= 32)
        return true;
    // A mistake that needs a row or column of two digits shows here, in a case that can still be followed.
    if (!coverage.isBrief && side <= 16 && moves <= 8)
        return true;
    const bool roundSide = side == 1 || side == 8 || side == 16 || side == 25;
    return roundSide && (moves <= 1 || moves == 50 || moves >= 99);
}

} // namespace

bool isSmaller(const Case& first, const Case& second)
{
    const auto key = [](const Case& each) {
        return std::tuple(each.side + each.moves, each.moves, each.start.row, each.start.column);
    };
    return key(first) < key(second);
}

std::vector<Case> trialCases(Coverage coverage)
{
    std::vector<Case> cases;
    for (int side = coverage.limits.leastSide; side <= coverage.limits.mostSide; ++side) {
        const std::vector<Square> some{{0, 0}, {side / 2, side / 2}, {side - 1, side / 3}};
        for (int moves = 0; moves <= coverage.limits.mostMoves; ++moves) {
            const bool every = triesEveryStart(coverage, side, moves);
            if (!every && !triesSomeStarts(coverage, side, moves))
                continue;
            for (const Square start : every ? squaresOf(side) : some)
                cases.push_back({side, moves, start});
        }
    }
    std::ranges::sort(cases, isSmaller);
    cases.erase(std::unique(cases.begin(), cases.end()), cases.end());
    return cases;
}

bool Attempt::isRight() const
{
    return std::abs(got - expected) <= judgesTolerance;
}

} // namespace knightfall
