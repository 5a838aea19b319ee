#pragma once

#include "core/method/chance_table.h"

namespace knightfall {

/// Each count of paths of k moves, divided by 8^k, is a chance.
using PathTable = SquareTable<mpz_class>;

/// One step of the bottom-up program.
struct TableStep {
    enum class Kind {
        Seed, ///< `dp[0][start] = 1`
        Fill, ///< One square of `dp[move]` is gathered from `dp[move − 1]`.
        Sum,  ///< The last table is added up.
    };

    Kind kind = Kind::Seed;
    int move = 0;
    Square square{};
};

/// The bottom-up program, run in whole numbers. Its steps are numbered from 0: the seed, then every square of
/// every move in reading order, and then the sum.
class TableTrace {
public:
    explicit TableTrace(const Case& of);

    [[nodiscard]] const Case& problem() const { return m_case; }
    [[nodiscard]] int lastStep() const { return m_case.moves * m_case.side * m_case.side + 1; }
    [[nodiscard]] TableStep step(int number) const;
    /// The step that fills that square. `move` is at least 1.
    [[nodiscard]] int stepFilling(int move, Square square) const;

    /// The finished table of that move.
    [[nodiscard]] const PathTable& paths(int move) const
    {
        return m_tables.at(static_cast<std::size_t>(move));
    }
    [[nodiscard]] mpz_class total(int move) const;

    /// The squares that are read for `square`, in the program's order.
    [[nodiscard]] std::vector<Square> sourcesOf(Square square) const;

    /// Whether the step fills in a 0.
    [[nodiscard]] bool writesZero(int number) const;

private:
    Case m_case;
    std::vector<PathTable> m_tables;
};

} // namespace knightfall
