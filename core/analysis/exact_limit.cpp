#include "core/analysis/exact_limit.h"

#include "core/model/notation.h"

#include <knightfall/exact.h>

#include <algorithm>
#include <cmath>

namespace knightfall {

Region reachableRegion(const Scenario& scenario, int moves)
{
    const Board board = scenario.board;
    if (scenario.piece.slides() || scenario.edge == EdgeRule::Wrap)
        return {{0, 0}, board};
    const int gutter = gutterWidth(scenario);
    const int reach = scenario.piece.longSide() * moves;
    const Square start = scenario.start;
    const Square first{std::max(start.row - reach, -gutter), std::max(start.column - reach, -gutter)};
    const Square last{std::min(start.row + reach, board.rows + gutter - 1),
                      std::min(start.column + reach, board.columns + gutter - 1)};
    return {first, {last.row - first.row + 1, last.column - first.column + 1}};
}

mpz_class denominatorPerMove(const Scenario& scenario, const Rules& rules)
{
    if (scenario.edge != EdgeRule::Legal)
        return rules.offsets().size();
    mpz_class multiple = 1;
    const auto include = [&](std::size_t choices) {
        mpz_lcm_ui(multiple.get_mpz_t(), multiple.get_mpz_t(), choices);
    };
    if (scenario.piece.slides()) {
        std::vector<Square> landings;
        forEachSquare(scenario.board, [&](Square square) {
            if (rules.fate(square) != Fate::Lost) {
                rules.destinations(square, landings);
                include(landings.size());
            }
        });
    } else {
        for (std::size_t choices = 2; choices <= rules.offsets().size(); ++choices)
            include(choices);
    }
    return multiple;
}

namespace {

/// The most moves that exact arithmetic takes on, if that many moves involve `squaresAfter(moves)` squares.
int mostExactMoves(const Scenario& scenario, const std::function<std::int64_t(int moves)>& squaresAfter)
{
    constexpr double mostSquares = 100'000;
    constexpr double mostWork = 2e12;
    constexpr double overheadInBits = 2000;

    const Rules rules(scenario);
    const double bitsPerMove = std::log2(denominatorPerMove(scenario, rules).get_d());
    const int longestSlide =
        scenario.piece.slides() ? std::max(scenario.board.rows, scenario.board.columns) : 2;
    const double choices = static_cast<double>(rules.offsets().size()) * longestSlide / 2;
    const auto allows = [&](int moves) {
        const auto squares = static_cast<double>(squaresAfter(moves));
        return squares <= mostSquares &&
               squares * choices * moves * (bitsPerMove * moves + overheadInBits) <= mostWork;
    };
    int limit = 0;
    for (int stride = 1 << 19; stride > 0; stride /= 2) {
        if (limit + stride <= limits::moves && allows(limit + stride))
            limit += stride;
    }
    return limit;
}

} // namespace

int exactMoveLimit(const Scenario& scenario)
{
    return mostExactMoves(scenario,
                          [&](int moves) { return reachableRegion(scenario, moves).size.squares(); });
}

int exactSurvivalLimit(const Scenario& scenario)
{
    return mostExactMoves(scenario, [&](int /*moves*/) { return scenario.board.squares(); });
}

void requireExactLimit(const Scenario& scenario)
{
    if (const int limit = exactMoveLimit(scenario); scenario.moves > limit) {
        throw InputError(std::to_string(scenario.moves) +
                         " moves is past the limit for exact answers; this walk on " +
                         toText(scenario.board) + " allows " + std::to_string(limit));
    }
}

} // namespace knightfall
