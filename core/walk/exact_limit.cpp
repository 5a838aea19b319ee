#include "core/walk/exact_limit.h"

#include "core/numbers/big_numbers.h"
#include "core/scenario/extent.h"
#include "core/scenario/notation.h"

#include <knightfall/exact.h>
#include <knightfall/question.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace knightfall {

mpz_class denominatorPerMove(const Scenario& scenario, const Rules& rules)
{
    std::set<Weight> totals;
    std::vector<Rules::Landing> landings;
    if (!rules.slides())
        totals.insert(totalWeight(rules.moves()));
    if (scenario.edge == EdgeRule::Legal && rules.hasEqualWeights() && !rules.slides() &&
        rules.moves().size() <= 8) {
        // Allowing for every number of legal moves saves looking at the board.
        for (Weight choices = 2; choices < std::ssize(rules.moves()); ++choices)
            totals.insert(choices);
    } else if (scenario.edge == EdgeRule::Legal) {
        for (const Square square : rules.irregularSquares(squaresOf(scenario)))
            totals.insert(rules.destinations(square, landings));
    }
    for (const auto& [square, steps] : scenario.stepsAt)
        totals.insert(rules.destinations(square, landings));
    mpz_class multiple = 1;
    for (const Weight total : totals)
        multiple = lcm(multiple, toInteger(total));
    return multiple;
}

namespace {

constexpr int mostSquares = 100'000;
constexpr double mostWorkIfAsked = 2e12;
constexpr double mostWorkUnasked = 2e10;

/// The most moves whose work is within `mostWork`, if that many moves involve `squaresAfter(moves)` squares.
int mostExactMoves(const Scenario& scenario, double mostWork,
                   const std::function<std::int64_t(int moves)>& squaresAfter)
{
    constexpr double overheadInBits = 2000;
    const Rules rules(scenario);
    const int longestSlide = rules.slides() ? std::max(rules.board().rows, rules.board().columns) : 2;
    const double choices = static_cast<double>(rules.moves().size()) * longestSlide / 2;
    const double bitsPerMove = toReal(denominatorPerMove(scenario, rules)).log10() * std::log2(10.0);
    return mostMovesWith([&](int moves) {
        const auto squares = static_cast<double>(squaresAfter(moves));
        return squares <= mostSquares &&
               squares * choices * moves * (bitsPerMove * moves + overheadInBits) <= mostWork;
    });
}

} // namespace

int exactMoveLimit(const Scenario& scenario)
{
    return lastExactMove(scenario, Fractions::Asked);
}

int lastExactMove(const Scenario& scenario, Fractions fractions)
{
    return mostExactMoves(scenario, fractions == Fractions::Asked ? mostWorkIfAsked : mostWorkUnasked,
                          [&](int moves) { return reachableRegion(scenario, moves).size.squares(); });
}

int exactSurvivalLimit(const Scenario& scenario)
{
    return mostExactMoves(
        scenario, mostWorkIfAsked,
        [squares = backwardRegion(scenario).size.squares()](int /*moves*/) { return squares; });
}

int lastPicturedResidueMove(const Scenario& scenario)
{
    return mostMovesWith(
        [&](int moves) { return reachableRegion(scenario, moves).size.squares() <= mostSquares; });
}

void requireExactLimit(const Scenario& scenario)
{
    if (const int limit = exactMoveLimit(scenario); scenario.moves > limit)
        throw InputError(std::to_string(scenario.moves) +
                         " moves is past the limit for exact answers; this walk on " +
                         (scenario.endless ? "the endless board" : toText(scenario.board)) + " allows " +
                         std::to_string(limit));
}

void requireExactSize(std::int64_t squares)
{
    if (squares > limits::exactLongRunSquares) {
        throw InputError(grouped(squares) +
                         " squares are too many for a fraction with no limit on moves; the limit is " +
                         grouped(limits::exactLongRunSquares));
    }
}

std::int64_t countOfPossibleStarts(const Scenario& scenario)
{
    return scenario.board.squares() - std::ssize(scenario.holes) - std::ssize(scenario.traps);
}

} // namespace knightfall
