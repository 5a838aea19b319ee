#pragma once

// The classic problem as a textbook solves it: plain tables of doubles, with none of the kernel's tuning.

#include "core/cases/batch.h"
#include "core/scenario/rules.h"

#include <array>
#include <vector>

namespace knightfall {

/// The jumps are in ascending order.
inline constexpr std::array<Offset, 8> knightJumps{
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

/// A value for each square of a board.
template <typename Value>
class SquareTable {
public:
    explicit SquareTable(Board board, Value fill = {})
        : m_board(board), m_values(static_cast<std::size_t>(board.squares()), fill)
    {
    }
    explicit SquareTable(int side, Value fill = {}) : SquareTable(Board{side, side}, fill) {}

    [[nodiscard]] Board board() const { return m_board; }
    /// The board must be square.
    [[nodiscard]] int side() const { return m_board.rows; }
    [[nodiscard]] bool contains(Square square) const { return m_board.contains(square); }

    /// The square must be on the board.
    [[nodiscard]] Value& operator[](Square square) { return m_values[indexOf(square, m_board)]; }
    [[nodiscard]] const Value& operator[](Square square) const { return m_values[indexOf(square, m_board)]; }
    /// Off the board, this is 0.
    [[nodiscard]] Value at(Square square) const
    {
        return contains(square) ? m_values[indexOf(square, m_board)] : Value{};
    }

    [[nodiscard]] Value sumAround(Square square, std::span<const Offset> jumps = knightJumps) const
    {
        Value sum{};
        for (const Offset jump : jumps) {
            if (contains(square + jump))
                sum += (*this)[square + jump];
        }
        return sum;
    }

    [[nodiscard]] const std::vector<Value>& values() const { return m_values; }

private:
    Board m_board;
    std::vector<Value> m_values;
};

using ChanceTable = SquareTable<double>;

/// The squares of an n×n board, in reading order.
[[nodiscard]] std::vector<Square> squaresOf(int side);

/// Replaces each square by the sum around it, `moves` times over.
template <typename Value>
[[nodiscard]] SquareTable<Value> summedAround(SquareTable<Value> table, int moves,
                                              std::span<const Offset> jumps = knightJumps)
{
    const std::vector<Square> squares = squaresOf(table.side());
    for (SquareTable<Value> next(table.side()); moves > 0; --moves) {
        for (const Square square : squares)
            next[square] = table.sumAround(square, jumps);
        std::swap(table, next);
    }
    return table;
}

/// How many sequences of moves stay on the board. No classic case overflows a double.
[[nodiscard]] double pathsOf(const Case& of, std::span<const Offset> jumps = knightJumps);

/// The chance of staying on the board, which is the case's right answer.
[[nodiscard]] double chanceOf(const Case& of);

} // namespace knightfall
