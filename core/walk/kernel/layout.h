#pragma once

#include "core/scenario/region.h"

#include <algorithm>
#include <cstddef>

namespace knightfall {

/// A place in a layer's array.
using Cell = std::ptrdiff_t;

/// The cells [`begin`, `end`).
struct CellRange {
    Cell begin = 0;
    Cell end = 0;

    [[nodiscard]] Cell size() const { return end - begin; }
    /// The least range that holds both.
    [[nodiscard]] CellRange joined(CellRange other) const
    {
        return {std::min(begin, other.begin), std::max(end, other.end)};
    }
};

/// Where each square lives in a layer's array.
///
/// The region lies row after row inside a margin as wide as the longest leap, so a leap is a fixed distance
/// in the array and needs no bounds check. A piece that is on one colour at a time needs only every second
/// place, if rows have odd length, for then a square's colour is the parity of its place. Such a layout is
/// `halved`, and the `phase` of a layer (0 or 1) says which half it holds. Otherwise the phase is 0.
class Layout {
public:
    Layout(Region region, Offset margin, bool halved)
        : m_region(region), m_margin(margin), m_shift(halved ? 1 : 0),
          m_stride(rowLength(region.size.columns + 2 * margin.columns, halved))
    {
    }

    [[nodiscard]] Region region() const { return m_region; }
    [[nodiscard]] Offset margin() const { return m_margin; }
    [[nodiscard]] bool halved() const { return m_shift == 1; }

    /// Whether `square` is in the region or its margin.
    [[nodiscard]] bool covers(Square square) const { return m_region.grown(m_margin).contains(square); }
    [[nodiscard]] Cell cell(Square square) const { return place(square) >> m_shift; }
    /// The square that lives in `cell`. The layout must not be halved.
    [[nodiscard]] Square squareOf(Cell cell) const
    {
        const Cell inRows = cell - m_margin.columns;
        return m_region.origin + Offset{static_cast<int>(inRows / m_stride) - 2 * m_margin.rows - 1,
                                        static_cast<int>(inRows % m_stride) - m_margin.columns};
    }
    [[nodiscard]] int phase(Square square) const { return static_cast<int>(place(square) & m_shift); }

    /// From the cell of a square in `phase` to the cell of the square that lies `offset` away.
    [[nodiscard]] Cell distance(Offset offset, int phase) const
    {
        return (phase + offset.rows * m_stride + offset.columns) >> m_shift;
    }

    /// The cells of the region and its margin are [`begin()`, `end()`).
    [[nodiscard]] Cell begin() const { return cell(m_region.origin + -m_margin); }
    [[nodiscard]] Cell end() const { return cell(m_region.last() + m_margin) + 1; }

    /// The length of the array, with room for a leap from either end.
    [[nodiscard]] Cell size() const { return end() + begin(); }

    friend bool operator==(const Layout&, const Layout&) = default;

private:
    /// Where it need not be odd, a length of 4i + 2 aligns half of the knight's loads with its stores.
    static Cell rowLength(Cell least, bool halved) { return halved ? least | 1 : (least + 1) / 4 * 4 + 2; }

    [[nodiscard]] Cell place(Square square) const
    {
        const auto [row, column] = m_region.relative(square);
        return (row + 2 * m_margin.rows + 1) * m_stride + column + 2 * m_margin.columns;
    }

    Region m_region;
    Offset m_margin;
    int m_shift;
    Cell m_stride;
};

} // namespace knightfall
