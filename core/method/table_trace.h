#pragma once

#include "core/method/chance_table.h"
#include "core/method/form.h"

#include <gmpxx.h>
#include <optional>

namespace knightfall {

/// Each count of paths of m moves, divided by 8^m, is a chance.
using PathTable = SquareTable<mpz_class>;

/// One step of a program that fills tables.
struct TableStep {
    enum class Kind {
        Seed,   ///< The table for no moves is set up.
        Fill,   ///< The program visits one square, to make the table of `move` from the one before.
        Swap,   ///< `before = after`: the finished table of `move` becomes the one that is read.
        Answer, ///< The last table gives the answer.
    };

    Kind kind = Kind::Seed;
    int move = 0;
    Square square{};
};

/// A program that fills tables, run in whole numbers. Its steps are numbered from 0: the seed; for each
/// move, every square in reading order and the swap of the tables; and then the answer.
class TableTrace {
public:
    /// `form` is one of those with tables.
    TableTrace(const Case& of, Form form);

    [[nodiscard]] const Case& problem() const { return m_case; }
    [[nodiscard]] Form form() const { return m_form; }
    [[nodiscard]] int stepsPerMove() const { return m_case.side * m_case.side + 1; }
    [[nodiscard]] int lastStep() const { return m_case.moves * stepsPerMove() + 1; }
    [[nodiscard]] TableStep step(int number) const;
    /// The number of the step that visits `square` in `move`, which must be at least 1.
    [[nodiscard]] int stepFilling(int move, Square square) const;

    /// The table of `move`, once it is finished.
    [[nodiscard]] const PathTable& paths(int move) const
    {
        return m_tables.at(static_cast<std::size_t>(move));
    }
    /// What `square` holds in the table of `move` after step `number`. Empty if it is not yet written.
    [[nodiscard]] std::optional<mpz_class> pathsAfter(int number, int move, Square square) const;
    /// How many paths from the start are still on the board after `move` moves.
    [[nodiscard]] mpz_class total(int move) const;
    /// What a `Fill` step works out: for a push, the share of each jump, and otherwise the square's value.
    [[nodiscard]] const mpz_class& resultOf(const TableStep& step) const;
    /// The squares a knight's move from `square` that are on the board, and those that are not.
    [[nodiscard]] std::vector<Square> neighboursOf(Square square) const { return around(square, true); }
    [[nodiscard]] std::vector<Square> fallsFrom(Square square) const { return around(square, false); }
    /// Whether the step works out a 0.
    [[nodiscard]] bool writesZero(int number) const;

private:
    [[nodiscard]] std::vector<Square> around(Square square, bool isOnBoard) const;

    Case m_case;
    Form m_form;
    std::vector<PathTable> m_tables;
};

} // namespace knightfall
