#include "tests/support/plain_long_run.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace knightfall::testing {
namespace {

template <typename Number>
using Dense = std::vector<std::vector<Number>>;

/// The squares that a walk can stand on, the starts first, and the chances of the moves among them.
struct DenseChain {
    std::vector<Square> squares;
    Dense<mpq_class> chances;
    std::vector<mpq_class> starts;
};

DenseChain denseChainOf(const Scenario& scenario)
{
    DenseChain chain;
    for (const auto& [square, chance] : plainStarts(scenario)) {
        chain.squares.push_back(square);
        chain.starts.push_back(chance);
    }
    for (std::size_t from = 0; from < chain.squares.size(); ++from) {
        std::vector<mpq_class>& row = chain.chances.emplace_back(scenario.board.squares());
        for (const auto& [to, chance] : plainMoves(scenario, chain.squares[from])) {
            if (!plainGoesOn(scenario, to))
                continue;
            const auto index =
                static_cast<std::size_t>(std::ranges::find(chain.squares, to) - chain.squares.begin());
            if (index == chain.squares.size())
                chain.squares.push_back(to);
            row[index] += chance;
        }
    }
    for (std::vector<mpq_class>& row : chain.chances)
        row.resize(chain.squares.size());
    return chain;
}

/// Whether a walk from `square` is sure to come back: nothing that it reaches loses mass or lacks a way back.
bool isRecurrent(const Dense<mpq_class>& chances, std::size_t square)
{
    const auto reachedFrom = [&](std::size_t first) {
        std::vector<std::size_t> reached{first};
        for (std::size_t done = 0; done < reached.size(); ++done) {
            for (std::size_t to = 0; to < chances.size(); ++to) {
                if (chances[reached[done]][to] != 0 && std::ranges::count(reached, to) == 0)
                    reached.push_back(to);
            }
        }
        return reached;
    };
    return std::ranges::all_of(reachedFrom(square), [&](std::size_t other) {
        mpq_class kept;
        for (const mpq_class& chance : chances[other])
            kept += chance;
        return kept == 1 && std::ranges::count(reachedFrom(other), square) > 0;
    });
}

/// Gauss and Jordan's elimination. The last column is the right-hand side, and becomes the solution.
void eliminate(Dense<mpq_class>& rows)
{
    for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
        const mpq_class divisor = rows[pivot][pivot];
        for (mpq_class& entry : rows[pivot])
            entry /= divisor;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const mpq_class factor = rows[row][pivot];
            for (std::size_t column = 0; row != pivot && factor != 0 && column <= rows.size(); ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
}

/// By the first move: T is 1 + T', so T² is 1 + 2T' + T'². Every walk must end.
mpq_class meanSquareOfMoves(const DenseChain& chain)
{
    const std::size_t size = chain.squares.size();
    std::vector<mpq_class> moment(size);
    for (int power = 1; power <= 2; ++power) {
        Dense<mpq_class> equations(size, std::vector<mpq_class>(size + 1));
        for (std::size_t from = 0; from < size; ++from) {
            equations[from][from] = equations[from][size] = 1;
            for (std::size_t to = 0; to < size; ++to) {
                equations[from][to] -= chain.chances[from][to];
                equations[from][size] += 2 * chain.chances[from][to] * moment[to];
            }
        }
        eliminate(equations);
        for (std::size_t square = 0; square < size; ++square)
            moment[square] = equations[square][size];
    }
    return std::inner_product(chain.starts.begin(), chain.starts.end(), moment.begin(), mpq_class());
}

/// Squares the matrix `times` times, and returns the logarithm of the factor by which it was scaled down.
long double squareRepeatedly(Dense<long double>& matrix, int times)
{
    long double logarithm = 0;
    for (int round = 0; round < times; ++round) {
        Dense<long double> square(matrix.size(), std::vector<long double>(matrix.size()));
        long double peak = 0;
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            for (std::size_t column = 0; column < matrix.size(); ++column) {
                for (std::size_t between = 0; between < matrix.size(); ++between)
                    square[row][column] += matrix[row][between] * matrix[between][column];
                peak = std::max(peak, square[row][column]);
            }
        }
        for (std::vector<long double>& row : square)
            std::ranges::transform(row, row.begin(),
                                   [peak](long double entry) { return peak > 0 ? entry / peak : 0; });
        matrix = square;
        logarithm = 2 * logarithm + std::log(peak);
    }
    return logarithm;
}

/// The chain that rests half the time has the same shares and no period, and its decay rate is (1 + rate)
/// ÷ 2.
void addPowers(PlainLongRun& result, const DenseChain& chain)
{
    Dense<long double> lazy;
    for (const std::vector<mpq_class>& row : chain.chances) {
        std::vector<long double>& own = lazy.emplace_back();
        for (const mpq_class& chance : row)
            own.push_back(static_cast<long double>(chance.get_num().get_d()) / chance.get_den().get_d() / 2);
        own[lazy.size() - 1] += 0.5L;
    }
    constexpr int forShares = 26;
    constexpr int forRate = 22;
    const long double scale = squareRepeatedly(lazy, forShares);
    for (std::size_t start = 0; start < chain.starts.size(); ++start) {
        for (std::size_t square = 0; square < chain.squares.size(); ++square)
            result.shares[chain.squares[square]] +=
                chain.starts[start].get_d() * static_cast<double>(lazy[start][square] * std::exp(scale));
    }
    const long double logarithm = std::ldexp(scale, forRate) + squareRepeatedly(lazy, forRate);
    result.decayRate = static_cast<double>(2 * std::exp(std::ldexp(logarithm, -forShares - forRate)) - 1);
}

} // namespace

PlainLongRun plainLongRun(const Scenario& scenario)
{
    const DenseChain chain = denseChainOf(scenario);
    const std::size_t size = chain.squares.size();
    // Visits are the start's one, and what comes from squares that are left for good.
    std::vector<bool> recurrent(size);
    Dense<mpq_class> equations(size, std::vector<mpq_class>(size + 1));
    for (std::size_t from = 0; from < size; ++from) {
        recurrent[from] = isRecurrent(chain.chances, from);
        equations[from][from] += 1;
        for (std::size_t to = 0; to < size && !recurrent[from]; ++to)
            equations[to][from] -= chain.chances[from][to];
    }
    for (std::size_t start = 0; start < chain.starts.size(); ++start)
        equations[start][size] = chain.starts[start];
    eliminate(equations);

    PlainLongRun result{.expectedMoves = 0};
    for (std::size_t square = 0; square < size; ++square) {
        const mpq_class& visits = equations[square][size];
        result.visits[chain.squares[square]] = recurrent[square] ? std::nullopt : std::optional(visits);
        if (recurrent[square])
            result.expectedMoves.reset();
        else if (result.expectedMoves)
            *result.expectedMoves += visits;
        for (const auto& [to, chance] : plainMoves(scenario, chain.squares[square])) {
            if (!plainGoesOn(scenario, to)) {
                result.endings[to] += visits * chance;
                (scenario.goals.contains(to) ? result.reached : result.lost) += visits * chance;
            }
        }
    }
    addPowers(result, chain);
    if (result.expectedMoves)
        result.variance = meanSquareOfMoves(chain) - *result.expectedMoves * *result.expectedMoves;
    return result;
}

} // namespace knightfall::testing
