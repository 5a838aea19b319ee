#include "tests/bench/plain_loops.h"

#include "core/scenario/moves.h"

#include <array>
#include <numeric>
#include <random>

namespace knightfall::testing {
namespace {

constexpr std::array<Offset, 8> jumps{
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

/// A value for each square, which begins with 1 on the start.
template <typename Number>
class Table {
public:
    explicit Table(Board board) : m_board(board), m_values(static_cast<std::size_t>(board.squares())) {}
    explicit Table(const Scenario& scenario) : Table(scenario.board) { (*this)[scenario.start] = 1; }

    Number& operator[](Square square) { return m_values[indexOf(square, m_board)]; }
    std::vector<Number>& values() { return m_values; }
    [[nodiscard]] Number sum() const { return std::accumulate(m_values.begin(), m_values.end(), Number()); }

private:
    Board m_board;
    std::vector<Number> m_values;
};

/// Calls `finish` for each square after each move.
template <typename Number>
Number pushPaths(const Scenario& scenario, auto finish)
{
    Table<Number> table(scenario);
    Table<Number> next(scenario.board);
    for (int move = 0; move < scenario.moves; ++move) {
        for (Number& count : next.values())
            count = 0;
        forEachSquare(scenario.board, [&](Square from) {
            const Number& count = table[from];
            if (count == 0)
                return;
            for (const Offset jump : jumps) {
                if (scenario.board.contains(from + jump))
                    next[from + jump] += count;
            }
        });
        std::ranges::for_each(next.values(), finish);
        std::swap(table, next);
    }
    return table.sum();
}

std::vector<std::uint32_t> destinationsOf(Square from, const Scenario& scenario,
                                          std::span<const WeightedMove> moves)
{
    const int side = scenario.board.rows;
    std::vector<std::uint32_t> list;
    const auto add = [&](Square to) {
        list.push_back(static_cast<std::uint32_t>(indexOf(to, scenario.board)));
    };
    for (const auto& [offset, weight] : moves) {
        Square to = from + offset;
        if (scenario.piece.slides()) {
            for (; scenario.board.contains(to); to = to + offset)
                add(to);
        } else if (scenario.board.contains(to) || scenario.edge == EdgeRule::Wrap) {
            add({(to.row + side) % side, (to.column + side) % side});
        } else if (scenario.edge == EdgeRule::Stay) {
            add(from);
        }
    }
    return list;
}

/// A table, and a list of destinations for each square.
class ListPusher {
public:
    explicit ListPusher(const Scenario& scenario) : table(scenario), m_board(scenario.board)
    {
        const std::vector<WeightedMove> moves = movesOf(scenario);
        forEachSquare(m_board, [&](Square from) {
            const std::vector<std::uint32_t>& list =
                m_lists.emplace_back(destinationsOf(from, scenario, moves));
            m_choices.push_back(
                static_cast<double>(scenario.edge == EdgeRule::Fall ? moves.size() : list.size()));
        });
    }

    void move()
    {
        Table<double> next(m_board);
        for (std::size_t from = 0; from < m_lists.size(); ++from) {
            if (table.values()[from] == 0)
                continue;
            const double share = table.values()[from] / m_choices[from];
            for (const std::uint32_t to : m_lists[from])
                next.values()[to] += share;
        }
        table = std::move(next);
    }

    Table<double> table;

private:
    Board m_board;
    std::vector<std::vector<std::uint32_t>> m_lists;
    std::vector<double> m_choices;
};

} // namespace

double pushByWeights(const Scenario& scenario)
{
    const std::vector<WeightedMove> moves = movesOf(scenario);
    std::vector<std::pair<Offset, double>> chances;
    chances.reserve(moves.size());
    for (const auto& [offset, weight] : moves)
        chances.emplace_back(offset, static_cast<double>(weight) / static_cast<double>(totalWeight(moves)));
    Table<double> table(scenario);
    for (int move = 0; move < scenario.moves; ++move) {
        Table<double> next(scenario.board);
        forEachSquare(scenario.board, [&](Square from) {
            const double mass = table[from];
            if (mass == 0)
                return;
            for (const auto& [offset, chance] : chances) {
                if (scenario.board.contains(from + offset))
                    next[from + offset] += mass * chance;
            }
        });
        table = std::move(next);
    }
    return table.sum();
}

double pushOverLists(const Scenario& scenario)
{
    ListPusher pusher(scenario);
    for (int move = 0; move < scenario.moves; ++move)
        pusher.move();
    return pusher.table[scenario.start];
}

Drain pushUntil(double leastLeft, const Scenario& scenario)
{
    ListPusher pusher(scenario);
    Drain drain{{1}};
    while (drain.left.back() > leastLeft) {
        pusher.move();
        for (const Square goal : scenario.goals)
            drain.reached += std::exchange(pusher.table[goal], 0);
        drain.left.push_back(pusher.table.sum());
    }
    return drain;
}

double pushUntilSettled(const Scenario& scenario)
{
    const auto isSame = [](double a, double b) { return std::abs(a - b) <= 1e-11 * b; };
    ListPusher pusher(scenario);
    for (std::vector<double> before; !std::ranges::equal(before, pusher.table.values(), isSame);
         pusher.move())
        before = pusher.table.values();
    return pusher.table[scenario.start];
}

double pullBackwards(const Scenario& scenario)
{
    Table<double> table(scenario.board);
    Table<double> next(scenario.board);
    std::ranges::fill(table.values(), 1);
    for (int move = 0; move < scenario.moves; ++move) {
        forEachSquare(scenario.board, [&](Square from) {
            double sum = 0;
            for (const Offset jump : jumps) {
                if (scenario.board.contains(from + jump))
                    sum += table[from + jump];
            }
            next[from] = sum / 8;
        });
        std::swap(table, next);
    }
    return table[scenario.start];
}

mpz_class pushCounts(const Scenario& scenario)
{
    return pushPaths<mpz_class>(scenario, [](const mpz_class&) {});
}

std::uint64_t pushResidues(const Scenario& scenario)
{
    constexpr std::uint64_t modulus = 1'000'000'007;
    return pushPaths<std::uint64_t>(scenario, [](std::uint64_t& count) { count %= modulus; }) % modulus;
}

double walkAtRandom(const Scenario& scenario, std::int64_t walks)
{
    std::mt19937_64 random(1);
    std::int64_t survivors = 0;
    for (std::int64_t walk = 0; walk < walks; ++walk) {
        Square square = scenario.start;
        for (int move = 0; move < scenario.moves && scenario.board.contains(square); ++move)
            square = square + jumps[random() % 8];
        survivors += scenario.board.contains(square) ? 1 : 0;
    }
    return static_cast<double>(survivors) / static_cast<double>(walks);
}

} // namespace knightfall::testing
