#include "core/mistakes/trial.h"
#include "core/scenario/region.h"

#include <algorithm>
#include <cmath>
#include <random>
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
    const bool isExtreme = side == 1 || side == 8 || side == coverage.limits.mostSide;
    return isExtreme && (moves <= 1 || moves == coverage.limits.mostMoves);
}

std::vector<Case> sortedOnce(std::vector<Case> cases)
{
    std::ranges::sort(cases, isSmaller);
    cases.erase(std::unique(cases.begin(), cases.end()), cases.end());
    return cases;
}

/// Every size of board with a few moves, and a few moves apart over all their range. A chance of surviving
/// many moves is above the judges' tolerance only on a large board.
std::vector<Case> seededCases(CaseLimits limits)
{
    std::mt19937 random(688);
    // Unlike a distribution, this gives the same numbers with every library.
    const auto between = [&random](int least, int most) {
        return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
    };
    std::vector<Case> cases;
    for (int side = limits.leastSide; side <= limits.mostSide; ++side) {
        cases.push_back({side, between(1, 3), {between(0, side - 1), side - 1}});
        cases.push_back({side, between(4, 12), {between(0, side - 1), between(0, side - 1)}});
    }
    for (int moves = 9; moves + 5 <= limits.mostMoves; moves += 6) {
        const int side = between(std::min(15, limits.mostSide), std::min(22, limits.mostSide));
        cases.push_back({side, moves + between(0, 5), {between(0, side - 1), between(0, side - 1)}});
    }
    return cases;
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
    std::vector<Case> cases = seededCases(coverage.limits);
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
    return sortedOnce(std::move(cases));
}

std::vector<Case> casesJustBelow(const Case& failed, CaseLimits limits)
{
    const auto [side, moves, start] = failed;
    std::vector<Case> cases;
    cases.reserve(static_cast<std::size_t>(moves) + 4 * static_cast<std::size_t>(side));
    for (int fewer = 0; fewer < moves; ++fewer)
        cases.push_back({side, fewer, start});
    for (int smaller = limits.leastSide; smaller < side; ++smaller) {
        // The start keeps its distance from the first row and column, or from the last.
        for (const int shift : {0, smaller - side})
            cases.push_back(
                {smaller, moves, Region(Board{smaller, smaller}).nearestTo(start + Offset{shift, shift})});
    }
    for (int row = 0; row < start.row; ++row)
        cases.push_back({side, moves, {row, start.column}});
    for (int column = 0; column < start.column; ++column)
        cases.push_back({side, moves, {start.row, column}});
    return sortedOnce(std::move(cases));
}

bool Attempt::isRight() const
{
    return std::abs(got - expected) <= judgesTolerance;
}

} // namespace knightfall
