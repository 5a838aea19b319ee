#pragma once

#include "core/model/rules.h"

#include <cstddef>

namespace knightfall {

/// A place in a layer's array.
using Cell = std::ptrdiff_t;

/// Where each square lives in a layer's array.
///
/// The board lies row after row inside a margin as wide as the longest leap, so a leap is a fixed distance in
/// the array and needs no bounds check. Rows have odd length, so a square's colour is the parity of its
/// place. A piece that is on one colour at a time therefore needs only every second place: the layout is
/// then `halved`, and the `phase` of a layer (0 or 1) says which half it holds. Otherwise the phase is 0.
class Layout {
public:
    Layout(Board board, int margin, bool halved)
        : m_board(board), m_margin(margin), m_shift(halved ? 1 : 0),
          m_stride((board.columns + 2 * margin) | 1)
    {
    }

    [[nodiscard]] Board board() const { return m_board; }
    [[nodiscard]] int margin() const { return m_margin; }
    [[nodiscard]] bool halved() const { return m_shift == 1; }

    /// Whether `square` is on the board or in its margin.
    [[nodiscard]] bool covers(Square square) const
    {
        return square.row >= -m_margin && square.row < m_board.rows + m_margin &&
               square.column >= -m_margin && square.column < m_board.columns + m_margin;
    }
    [[nodiscard]] Cell cell(Square square) const { return place(square) >> m_shift; }
    [[nodiscard]] int phase(Square square) const { return static_cast<int>(place(square) & m_shift); }

    /// From the cell of a square in `phase` to the cell of the square that lies `offset` away.
    [[nodiscard]] Cell distance(Offset offset, int phase) const
    {
        return (phase + offset.rows * m_stride + offset.columns) >> m_shift;
    }

    /// The cells of the board and its margin are [`begin()`, `end()`).
    [[nodiscard]] Cell begin() const { return cell({-m_margin, -m_margin}); }
    [[nodiscard]] Cell end() const
    {
        return cell({m_board.rows + m_margin - 1, m_board.columns + m_margin - 1}) + 1;
    }

    /// The length of the array, with room for a leap from either end.
    [[nodiscard]] Cell size() const { return end() + begin(); }

    friend bool operator==(const Layout&, const Layout&) = default;

private:
    [[nodiscard]] Cell place(Square square) const
    {
        return (square.row + 2 * m_margin + 1) * m_stride + square.column + 2 * m_margin;
    }

    Board m_board;
    int m_margin;
    int m_shift;
    Cell m_stride;
};

} // namespace knightfall
