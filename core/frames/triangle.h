#pragma once

#include "core/numbers/amount.h"
#include "core/scenario/region.h"

#include <knightfall/exact.h>
#include <knightfall/walk.h>

#include <vector>

namespace knightfall {

/// Every move of a walk on one row of squares, each beneath the one before, as in Pascal's triangle.
/// A long walk or a long row is taken in blocks, so its size is bounded. Cheap to copy.
class Triangle {
public:
    struct Row {
        /// The last move of its block.
        int move = 0;
        /// For each block of squares, the most that stood or ended on one square in the row's last two moves.
        std::vector<Real> values{};
    };

    /// `line` is the squares that are shown, and `walk` stands at move 0.
    Triangle(const Scenario& scenario, Region line, const Walk& walk);

    /// Takes the walk at each move in turn, from move 1.
    void record(const Walk& walk);

    [[nodiscard]] int movesPerRow() const { return m_movesPerRow; }
    [[nodiscard]] int squaresPerValue() const { return m_squaresPerValue; }
    /// The row that holds `move`.
    [[nodiscard]] int rowOf(int move) const { return (move + m_movesPerRow - 1) / m_movesPerRow; }
    /// The rows that are recorded so far.
    [[nodiscard]] const std::vector<std::shared_ptr<const Row>>& rows() const { return m_rows; }

    /// Whether the triangle is small enough to write numbers in.
    [[nodiscard]] bool hasNumbers() const { return !m_exact->front().empty(); }
    /// What stands on `square` after `move`, or has ended on it in that move. It needs `hasNumbers()`.
    [[nodiscard]] Amount numberAt(int move, Square square, Tally tally) const;
    /// The largest number of paths that `numberAt()` gives. It needs `hasNumbers()`.
    [[nodiscard]] Real mostPaths() const;

private:
    Region m_line;
    int m_lastMove;
    int m_movesPerRow;
    int m_squaresPerValue;
    std::vector<std::shared_ptr<const Row>> m_rows;
    std::shared_ptr<const std::array<std::vector<ExactLayer>, 2>> m_exact;
};

} // namespace knightfall
