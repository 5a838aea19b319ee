#include "core/mistakes/trial.h"

#include "core/numbers/big_numbers.h"
#include "core/scenario/region.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <tuple>

namespace knightfall {
namespace {

bool triesEveryStart(const Coverage& coverage, int side, int moves)
{
    if (!coverage.isBrief)
        return side <= 8 && moves <= 4;
    const bool showsTheMoves = side == 8 && moves == 1;
    const bool hasOneBoard = coverage.limits.leastSide == coverage.limits.mostSide;
    return showsTheMoves || (hasOneBoard ? moves <= 2 : side <= 4 && moves <= 4);
}

/// Path counts outgrow 32 bits from about move 12, and 64 bits from about move 24.
bool triesSomeStarts(const Coverage& coverage, int side, int moves)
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

/// Short walks on every size of board up to 25 and every fifth beyond, and longer ones about six moves apart.
/// Those take large boards, since only there is the chance of surviving above the judges' tolerance.
std::vector<Case> seededCases(CaseLimits limits)
{
    std::mt19937 random(688);
    // Unlike a distribution, this gives the same numbers with every library.
    const auto between = [&random](int least, int most) {
        return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
    };
    std::vector<Case> cases;
    for (int side = limits.leastSide; side <= limits.mostSide; side += side < CaseLimits().mostSide ? 1 : 5) {
        cases.push_back({side, between(1, 3), {between(0, side - 1), side - 1}});
        cases.push_back({side, between(4, 12), {between(0, side - 1), between(0, side - 1)}});
    }
    for (int moves = 9; moves + 5 <= limits.mostMoves; moves += 6) {
        const int side = between(std::min(15, limits.mostSide), std::min(22, limits.mostSide));
        cases.push_back({side, moves + between(0, 5), {between(0, side - 1), between(0, side - 1)}});
    }
    return cases;
}

std::vector<ProblemCase> classicCases(const Coverage& coverage)
{
    // The work of Baekjoon's largest case. With much more, a right solution in Python would run out of time.
    constexpr int mostWork = 50 * 50 * 50;
    const CaseLimits limits = coverage.limits;
    std::vector<Case> cases = seededCases(limits);
    for (int side = limits.leastSide; side <= limits.mostSide; ++side) {
        const std::vector<Square> some{{0, 0}, {side / 2, side / 2}, {side - 1, side / 3}};
        for (int moves = 0; moves <= limits.mostMoves; ++moves) {
            const bool every = triesEveryStart(coverage, side, moves);
            if (!every && !triesSomeStarts(coverage, side, moves))
                continue;
            for (const Square start : every ? squaresOf(side) : some)
                cases.push_back({side, moves, start});
        }
    }
    // Where the moves are at most the side, long walks need large boards.
    for (int side = 10; limits.hasMovesWithinSide && side <= limits.mostSide; side += 10)
        cases.push_back({side, side, {side / 2, side / 2}});
    std::vector<ProblemCase> kept;
    for (const Case& each : cases) {
        if (each.side * each.side * each.moves <= mostWork)
            kept.push_back(ProblemCase::of(each));
    }
    return kept;
}

std::vector<ProblemCase> gridCases(const Problem& problem)
{
    std::vector<ProblemCase> cases;
    forEachSquare(Region({1, 1}, {4, 4}), [&](Square sides) {
        for (int moves = 0; moves <= 4; ++moves)
            std::ranges::copy(everyStartLike({&problem, {sides.row, sides.column}, moves}),
                              std::back_inserter(cases));
    });
    // The counts pass the modulus, and then 32, 53 and 64 bits, a move at a time.
    for (int moves = 5; moves <= 50; ++moves) {
        cases.push_back({&problem, {4, 4}, moves, {1, 1}});
        cases.push_back({&problem, {8, 7}, moves, {1, 5}});
    }
    std::mt19937 random(576);
    const auto below = [&random](int end) { return static_cast<int>(random() % static_cast<unsigned>(end)); };
    for (int rows = 5; rows <= 50; ++rows) {
        const int columns = 1 + below(50);
        cases.push_back(
            {&problem, {rows, columns}, 1 + below(rows % 8 == 0 ? 50 : 12), {below(rows), below(columns)}});
    }
    cases.push_back({&problem, {50, 50}, 50, {25, 25}});
    return cases;
}

std::vector<ProblemCase> keypadCases(const Problem& problem)
{
    std::vector<int> lengths(80);
    std::iota(lengths.begin(), lengths.end(), 1);
    lengths.insert(lengths.end(), {161, 500, 1001, 3131, 5000});
    std::vector<ProblemCase> cases(lengths.size());
    std::ranges::transform(lengths, cases.begin(), [&](int digits) {
        return ProblemCase::of(problem, {&digits, 1});
    });
    return cases;
}

std::vector<ProblemCase> allowedAndSorted(std::vector<ProblemCase> cases, const Coverage& coverage)
{
    std::erase_if(cases, [&](const ProblemCase& each) { return !coverage.allows(each); });
    std::ranges::sort(cases, isSmaller);
    cases.erase(std::unique(cases.begin(), cases.end()), cases.end());
    return cases;
}

/// The boards that are smaller in one of the problem's parameters.
std::vector<Board> smallerBoards(const ProblemCase& failed)
{
    const auto [rows, columns] = failed.board;
    std::vector<Board> boards;
    for (int length = 1; length < std::max(rows, columns); ++length) {
        if (failed.problem->has(Problem::Quantity::Side))
            boards.push_back({length, length});
        if (failed.problem->has(Problem::Quantity::Rows) && length < rows)
            boards.push_back({length, columns});
        if (failed.problem->has(Problem::Quantity::Columns) && length < columns)
            boards.push_back({rows, length});
    }
    return boards;
}

} // namespace

bool isSmaller(const ProblemCase& first, const ProblemCase& second)
{
    const auto key = [](const ProblemCase& each) {
        const int sizes = each.board.rows + (each.isClassic() ? 0 : each.board.columns);
        return std::tuple(sizes + each.moves, each.moves, each.board.rows, each.start);
    };
    return key(first) < key(second);
}

std::vector<ProblemCase> trialCases(const Coverage& coverage)
{
    const Problem& problem = *coverage.problem;
    if (&problem == &classicProblem())
        return allowedAndSorted(classicCases(coverage), coverage);
    return allowedAndSorted(problem.has(Problem::Quantity::Rows) ? gridCases(problem) : keypadCases(problem),
                            coverage);
}

std::vector<ProblemCase> casesJustBelow(const ProblemCase& failed, const Coverage& coverage)
{
    const auto [problem, board, moves, start] = failed;
    std::vector<ProblemCase> cases;
    // With over 100 moves, only a sample and those just below are tried. Shrinking again covers the rest.
    const int stride = moves / 101 + 1;
    for (int fewer = 0; fewer < moves; fewer += fewer + 2 * stride < moves ? stride : 1)
        cases.push_back({problem, board, fewer, start});
    for (const Board smaller : smallerBoards(failed)) {
        // The start keeps its distance from the first row and column, or from the last.
        for (const Offset shift :
             {Offset(), Offset{smaller.rows - board.rows, smaller.columns - board.columns}})
            cases.push_back({problem, smaller, moves, Region(smaller).nearestTo(start + shift)});
    }
    for (int row = 0; row < start.row; ++row)
        cases.push_back({problem, board, moves, {row, start.column}});
    for (int column = 0; column < start.column; ++column)
        cases.push_back({problem, board, moves, {start.row, column}});
    return allowedAndSorted(std::move(cases), coverage);
}

std::vector<ProblemCase> everyStartLike(const ProblemCase& tried)
{
    if (!tried.problem->has(Problem::Quantity::StartRow))
        return {tried};
    std::vector<ProblemCase> cases;
    forEachSquare(tried.board, [&](Square start) {
        cases.push_back({tried.problem, tried.board, tried.moves, start});
    });
    return cases;
}

TriedCase::TriedCase(const ProblemCase& asked, double answer) : tried(asked), got(answer)
{
    if (asked.problem->countsPaths()) {
        paths = countPaths(asked.scenario(), asked.problem->question);
        expected = mpz_class(paths % toInteger(judgesModulus)).get_d();
    } else {
        expected = chanceOf(asked.classic());
    }
}

bool TriedCase::isRight() const
{
    return std::abs(got - expected) <= (tried.problem->countsPaths() ? 0 : judgesTolerance);
}

} // namespace knightfall
