#pragma once

#include <knightfall/scenario.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace knightfall {

/// What happens to a walk that lands on a square.
enum class Fate : std::uint8_t { Continues, Lost, Reached };

/// Rows and columns to go in one leap, or in one step of a slide.
struct Offset {
    int rows = 0;
    int columns = 0;
};

[[nodiscard]] inline Square operator+(Square square, Offset offset)
{
    return {square.row + offset.rows, square.column + offset.columns};
}

/// The place of `square` in a row-by-row table of the board.
[[nodiscard]] inline std::size_t indexOf(Square square, Board board)
{
    return static_cast<std::size_t>(std::int64_t{square.row} * board.columns + square.column);
}

/// Calls `visit` with every square of the board, row by row.
template <typename Visit>
void forEachSquare(Board board, Visit visit)
{
    for (int row = 0; row < board.rows; ++row) {
        for (int column = 0; column < board.columns; ++column)
            visit(Square{row, column});
    }
}

/// Calls `visit`, in reading order, with the squares from `outside` beyond the edge to `inside` within it.
template <typename Visit>
void forEachNearEdge(Board board, int outside, int inside, Visit visit)
{
    for (int row = -outside; row < board.rows + outside; ++row) {
        const bool middleRow = row >= inside && row < board.rows - inside;
        for (int column = -outside; column < board.columns + outside; ++column) {
            if (middleRow && column == inside)
                column = std::max(column, board.columns - inside);
            if (column < board.columns + outside)
                visit(Square{row, column});
        }
    }
}

/// The rule that goes with a piece when none is named.
[[nodiscard]] inline EdgeRule defaultEdge(Piece piece)
{
    return piece.slides() ? EdgeRule::Legal : EdgeRule::Fall;
}

/// Whether a hole keeps the piece out. Otherwise it loses the piece.
[[nodiscard]] inline bool holesBlock(EdgeRule edge)
{
    return edge == EdgeRule::Stay || edge == EdgeRule::Legal;
}

/// How far outside the board mass can land: the longest leap, or 0 where nothing falls off the edge.
[[nodiscard]] int gutterWidth(const Scenario& scenario);

/// The one description of where a square can go: piece × edge rule × holes × goals.
///
/// Layers, exact fractions, both maps, the long run, simulation and explanations all ask this class.
/// Moves between squares of the board are mutual: A has as many to B as B has to A.
class Rules {
public:
    /// A square that can move to another, by `ways` of its `choices` equally likely moves.
    struct Source {
        Square square;
        int ways = 0;
        int choices = 0;
    };

    /// Throws `InputError` if the scenario is not valid.
    explicit Rules(const Scenario& scenario);

    [[nodiscard]] Board board() const { return m_board; }
    [[nodiscard]] Fate fate(Square square) const;

    /// The piece's leaps, four or eight; for a slider, its directions.
    [[nodiscard]] std::span<const Offset> offsets() const { return m_offsets; }

    /// Replaces `landings` with the equally likely landings of a move from `from`, which is on the board and
    /// no hole. There is always at least one. They may repeat, be `from` itself, or be off the board.
    void destinations(Square from, std::vector<Square>& landings) const;

    /// The squares with a move to `to`, in reading order. Goals are among them, since a walk may start there.
    [[nodiscard]] std::vector<Source> sources(Square to) const;

private:
    [[nodiscard]] Square wrapped(Square square) const;
    void addSlides(Square from, std::vector<Square>& landings) const;
    void addLeaps(Square from, std::vector<Square>& landings) const;

    Board m_board;
    EdgeRule m_edge;
    bool m_slides;
    std::vector<Offset> m_offsets;
    /// Empty on a board without holes or goals.
    std::vector<Fate> m_fates;
};

inline Fate Rules::fate(Square square) const
{
    if (!m_board.contains(square))
        return Fate::Lost;
    return m_fates.empty() ? Fate::Continues : m_fates[indexOf(square, m_board)];
}

} // namespace knightfall
