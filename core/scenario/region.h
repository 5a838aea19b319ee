#pragma once

// Places, distances and rectangles on a grid.

#include <knightfall/scenario.h>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace knightfall {

/// Rows and columns to go in one leap, or in one step of a slide.
struct Offset {
    int rows = 0;
    int columns = 0;

    [[nodiscard]] Offset operator-() const { return {-rows, -columns}; }

    // NOLINTNEXTLINE(modernize-use-nullptr): it sees the 0 inside the comparison that the compiler writes.
    friend auto operator<=>(Offset, Offset) = default;
};

[[nodiscard]] inline Square operator+(Square square, Offset offset)
{
    return {square.row + offset.rows, square.column + offset.columns};
}

[[nodiscard]] inline Offset operator-(Square to, Square from)
{
    return {to.row - from.row, to.column - from.column};
}

/// The place of `square` in a row-by-row table of the board.
[[nodiscard]] inline std::size_t indexOf(Square square, Board board)
{
    return static_cast<std::size_t>(std::int64_t{square.row} * board.columns + square.column);
}

/// A rectangle of squares: a board, or a part of the endless one.
struct Region {
    Square origin{};
    Board size{};

    Region() = default;
    Region(Square first, Board sides) : origin(first), size(sides) {}
    /// A board is the region that starts at 0,0.
    Region(Board board) : size(board) {}

    /// From the top left square to the bottom right one, both included.
    [[nodiscard]] static Region between(Square first, Square last)
    {
        return {first, {last.row - first.row + 1, last.column - first.column + 1}};
    }

    [[nodiscard]] Square last() const { return origin + Offset{size.rows - 1, size.columns - 1}; }
    [[nodiscard]] Square relative(Square square) const
    {
        return {square.row - origin.row, square.column - origin.column};
    }
    [[nodiscard]] bool contains(Square square) const { return size.contains(relative(square)); }
    /// The place of `square` in a row-by-row table of the region.
    [[nodiscard]] std::size_t index(Square square) const { return indexOf(relative(square), size); }
    [[nodiscard]] std::size_t squares() const { return static_cast<std::size_t>(size.squares()); }

    /// This region with `margin` more on every side.
    [[nodiscard]] Region grown(Offset margin) const { return between(origin + -margin, last() + margin); }
    [[nodiscard]] Square nearestTo(Square square) const
    {
        return {std::clamp(square.row, origin.row, last().row),
                std::clamp(square.column, origin.column, last().column)};
    }
    /// The part of this region within `bounds`. The two must overlap.
    [[nodiscard]] Region within(Region bounds) const
    {
        return between(bounds.nearestTo(origin), bounds.nearestTo(last()));
    }
    [[nodiscard]] Region including(Square square) const
    {
        return between({std::min(origin.row, square.row), std::min(origin.column, square.column)},
                       {std::max(last().row, square.row), std::max(last().column, square.column)});
    }

    friend bool operator==(Region, Region) = default;
};

/// Calls `visit` with every square, row by row.
template <typename Visit>
void forEachSquare(Region region, Visit visit)
{
    const Square last = region.last();
    for (int row = region.origin.row; row <= last.row; ++row) {
        for (int column = region.origin.column; column <= last.column; ++column)
            visit(Square{row, column});
    }
}

/// The first square in reading order for which `holds` is true.
template <typename Test>
[[nodiscard]] std::optional<Square> findSquare(Region region, Test holds)
{
    const Square last = region.last();
    for (int row = region.origin.row; row <= last.row; ++row) {
        for (int column = region.origin.column; column <= last.column; ++column) {
            if (holds(Square{row, column}))
                return Square{row, column};
        }
    }
    return std::nullopt;
}

/// Calls `visit`, in reading order, with the squares from `outside` beyond the edge to `inside` within it.
template <typename Visit>
void forEachNearEdge(Region region, Offset outside, Offset inside, Visit visit)
{
    const auto [rows, columns] = region.size;
    for (int row = -outside.rows; row < rows + outside.rows; ++row) {
        const bool middleRow = row >= inside.rows && row < rows - inside.rows;
        for (int column = -outside.columns; column < columns + outside.columns; ++column) {
            if (middleRow && column == inside.columns)
                column = std::max(column, columns - inside.columns);
            if (column < columns + outside.columns)
                visit(region.origin + Offset{row, column});
        }
    }
}

} // namespace knightfall
