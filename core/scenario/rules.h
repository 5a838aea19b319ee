#pragma once

#include "core/scenario/moves.h"
#include "core/scenario/starts.h"

#include <map>

namespace knightfall {

enum class SquareKind : std::uint8_t { Free, Hole, Trap, Goal };

/// The kind of `square` in a scenario that need not be valid yet. Any square without a mark is free.
[[nodiscard]] SquareKind kindAt(const Scenario& scenario, Square square);
void setKind(Scenario& scenario, Square square, SquareKind kind);

[[nodiscard]] inline bool allowsStart(SquareKind kind)
{
    return kind == SquareKind::Free || kind == SquareKind::Goal;
}

/// What happens to a walk that lands on a square.
enum class Fate : std::uint8_t { Continues, Lost, Reached };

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

/// Whether a walk can go on from `square`: it is free, or it is a goal and a start.
[[nodiscard]] bool canMoveFrom(const Scenario& scenario, Square square);

/// Whether the piece's moves hold anywhere: some square that a walk can go on from has none of its own.
[[nodiscard]] bool usesThePiece(const Scenario& scenario);

/// Whether all sequences of as many moves have the same chance, so that a chance is a share of the paths.
[[nodiscard]] bool hasEquallyLikelyPaths(const Scenario& scenario);

/// The one description of where a square can go: piece × edge rule × marks × jumps × own moves.
///
/// Layers, exact fractions, the maps, the long run, simulation and explanations all ask this class. Moves are
/// directed and weighted. A method that needs more asks for it by name, as with `isMutual()`.
class Rules {
public:
    struct Landing {
        Square square;
        Weight weight = 1;
    };

    /// A square that moves to another by `ways` moves, with the chance `weight` ÷ `total`.
    struct Source {
        Square square;
        int ways = 0;
        Weight weight = 0;
        Weight total = 0;
    };

    /// Squares in a straight line, each of which a slider sees from all the others.
    struct Line {
        Square first;
        Offset direction;
        int length = 0;
    };

    /// What a move does to the colour of the piece's square.
    enum class Colour { Kept, Changed, Either };

    /// Throws `InputError` if the scenario is not valid.
    explicit Rules(const Scenario& scenario);

    /// The board's size, which has no meaning if the board is endless.
    [[nodiscard]] Board board() const { return m_board; }
    /// Whether `square` is on the board, as every square of the endless one is.
    [[nodiscard]] bool isOnBoard(Square square) const { return m_endless || m_board.contains(square); }
    /// A square off the board counts as a hole.
    [[nodiscard]] SquareKind kindOf(Square square) const;
    [[nodiscard]] Fate fate(Square square) const;
    /// Whether `square` is a hole in the board that keeps the piece out.
    [[nodiscard]] bool isWall(Square square) const
    {
        return holesBlock(m_edge) && isOnBoard(square) && kindOf(square) == SquareKind::Hole;
    }

    /// The piece's leaps in reading order; for a sliding piece, its directions.
    [[nodiscard]] std::span<const WeightedMove> moves() const { return m_moves; }
    /// The moves from `square`: its own if it has any, and otherwise the piece's.
    [[nodiscard]] std::span<const WeightedMove> movesAt(Square square) const
    {
        const auto own = m_ownMoves.find(square);
        return own == m_ownMoves.end() ? m_moves : own->second;
    }
    /// The moves from `square` among which a piece that leaps picks: under `EdgeRule::Legal`, only the legal
    /// ones.
    [[nodiscard]] std::vector<WeightedMove> choicesAt(Square square) const;
    /// The most rows, and the most columns, that any one move goes.
    [[nodiscard]] Offset reach() const { return m_reach; }
    [[nodiscard]] bool slides() const { return m_slides; }

    /// Whether the moves from `square` are one to each other square of the lines that it is on.
    [[nodiscard]] bool slidesFrom(Square square) const;
    /// A slider's longest lines within `region`, each in one of its two directions.
    [[nodiscard]] std::vector<Line> linesIn(Region region) const;

    /// Whether no square prefers one of its moves to another.
    [[nodiscard]] bool hasEqualWeights() const;
    /// Whether A moves to B with the same weight as B to A, wherever a walk goes on from both.
    [[nodiscard]] bool isMutual() const;
    /// What every move of a walk from `starts` does to the colour. It may say `Either` where that is hard to
    /// tell.
    [[nodiscard]] Colour colourFrom(const Starts& starts) const;

    /// Replaces `landings` with those of a move from `from`, whose fate is not `Lost`, and returns the sum of
    /// their weights. There is always at least one. They may repeat, be `from` itself, or be off the board.
    Weight destinations(Square from, std::vector<Landing>& landings) const;

    /// Replaces `squares` with those from which a move or its jump aims at `to`, even if `to` blocks it.
    /// They may repeat, and be holes or off the board. Far quicker than `sources()`.
    void aimingAt(Square to, std::vector<Square>& squares) const;

    /// The squares with a move to `to`, in reading order. Goals are among them, since a walk may start there.
    [[nodiscard]] std::vector<Source> sources(Square to) const;

    /// The squares of `region`, in reading order, whose landings before any jump may differ from `moves()`.
    [[nodiscard]] std::vector<Square> irregularSquares(Region region) const;

    friend bool operator==(const Rules&, const Rules&) = default;

private:
    [[nodiscard]] Square wrapped(Square square) const;
    [[nodiscard]] bool blocksSight(Square square) const { return kindOf(square) == SquareKind::Hole; }
    template <typename Visit>
    void forEachInSight(Square from, Visit visit) const;
    void addLeaps(Square from, std::vector<Landing>& landings) const;
    [[nodiscard]] Square afterJump(Square landing) const
    {
        const auto jump = m_jumps.find(landing);
        return jump == m_jumps.end() ? landing : jump->second;
    }
    /// Adds the squares with a move that lands on `target`, before any jump.
    void addLandingOn(Square target, std::vector<Square>& squares) const;

    Board m_board;
    bool m_endless;
    EdgeRule m_edge;
    bool m_slides;
    std::vector<WeightedMove> m_moves;
    /// The kind of every square. Empty if the board is endless or has no marks.
    std::vector<SquareKind> m_kinds;
    std::map<Square, SquareKind> m_endlessMarks;
    std::vector<Square> m_holes;
    Offset m_reach;
    std::map<Square, Square> m_jumps;
    std::map<Square, std::vector<WeightedMove>> m_ownMoves;
    /// The jumps and the own moves, by where they land, each with the square that it sets out from.
    std::multimap<Square, Square> m_jumpSources;
    std::multimap<Square, Square> m_ownSources;
};

inline SquareKind Rules::kindOf(Square square) const
{
    if (m_endless) {
        const auto found = m_endlessMarks.find(square);
        return found == m_endlessMarks.end() ? SquareKind::Free : found->second;
    }
    if (!m_board.contains(square))
        return SquareKind::Hole;
    return m_kinds.empty() ? SquareKind::Free : m_kinds[indexOf(square, m_board)];
}

inline Fate Rules::fate(Square square) const
{
    const SquareKind kind = kindOf(square);
    if (kind == SquareKind::Free)
        return Fate::Continues;
    return kind == SquareKind::Goal ? Fate::Reached : Fate::Lost;
}

} // namespace knightfall
