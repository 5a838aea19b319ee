#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <map>
#include <set>
#include <stdexcept>
#include <vector>

namespace knightfall {

/// Input that Knightfall refuses. `what()` is one line: the value, what is wrong, and what is allowed.
class InputError : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

/// Counted from 0 at the top left. A square outside the board names a place where mass lands and is lost.
struct Square {
    int row = 0;
    int column = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it sees the 0 inside the comparison that the compiler writes.
    friend auto operator<=>(Square, Square) = default;
};

struct Board {
    int rows = 8;
    int columns = 8;

    [[nodiscard]] bool contains(Square square) const
    {
        return square.row >= 0 && square.row < rows && square.column >= 0 && square.column < columns;
    }
    [[nodiscard]] Square centre() const { return {rows / 2, columns / 2}; }
    [[nodiscard]] std::int64_t squares() const { return std::int64_t{rows} * columns; }

    friend bool operator==(Board, Board) = default;
};

/// A chess piece, or any leaper. The default is the knight.
class Piece {
public:
    enum class Kind { Leaper, King, Rook, Bishop, Queen };

    constexpr Piece() = default;

    /// Moves by every distinct sign change and swap of (`a`, `b`); their order does not matter.
    static constexpr Piece leaper(int a, int b) { return {Kind::Leaper, std::min(a, b), std::max(a, b)}; }
    static constexpr Piece knight() { return leaper(1, 2); }
    static constexpr Piece king() { return {Kind::King, 0, 1}; }
    static constexpr Piece rook() { return {Kind::Rook, 0, 1}; }
    static constexpr Piece bishop() { return {Kind::Bishop, 1, 1}; }
    static constexpr Piece queen() { return {Kind::Queen, 0, 1}; }

    [[nodiscard]] constexpr Kind kind() const { return m_kind; }
    [[nodiscard]] constexpr bool slides() const { return m_kind != Kind::Leaper && m_kind != Kind::King; }

    /// The two sides of a leaper's leap. The king's longer side is 1.
    [[nodiscard]] constexpr int shortSide() const { return m_shortSide; }
    [[nodiscard]] constexpr int longSide() const { return m_longSide; }

    friend bool operator==(Piece, Piece) = default;

private:
    constexpr Piece(Kind kind, int shortSide, int longSide)
        : m_kind(kind), m_shortSide(shortSide), m_longSide(longSide)
    {
    }

    Kind m_kind = Kind::Leaper;
    int m_shortSide = 1;
    int m_longSide = 2;
};

/// What becomes of a move off the board or into a hole.
enum class EdgeRule {
    Fall,  ///< It is lost for good.
    Stay,  ///< It is used up, and the piece stays where it is.
    Legal, ///< It is never chosen. A piece with no other move stays where it is.
    Wrap,  ///< It comes in at the opposite edge. A hole still loses it.
};

/// A walk: the board, the start, the piece, its rules, and how many random moves it makes.
struct Scenario {
    /// One of a piece's own moves. Down and right are positive, and 0,0 rests.
    struct Step {
        int rows = 0;
        int columns = 0;
        /// The step's weight is `weight` ÷ `divisor`, and its chance is that out of the sum of all weights.
        /// Under `EdgeRule::Legal`, the sum is over the moves that are legal.
        std::int64_t weight = 1;
        std::int64_t divisor = 1;

        friend bool operator==(const Step&, const Step&) = default;
    };

    Board board{};
    int moves = 20;
    Square start = board.centre();
    Piece piece{};
    EdgeRule edge = EdgeRule::Fall;
    /// Squares that are not part of the board.
    std::set<Square> holes{};
    /// Landing on one ends the walk and counts as reached. Goals count from move 1, so the start may be one.
    std::set<Square> goals{};
    /// The piece's own moves. If there are any, `piece` plays no part.
    std::vector<Step> steps{};
    /// Squares of the board that lose the piece under every edge rule.
    std::set<Square> traps{};
    /// A board without edges, in place of `board`. Squares may be negative, and `edge` is for holes only.
    bool endless = false;
    /// Squares from which the start is drawn, by their weights. If there are any, `start` plays no part.
    std::map<Square, std::int64_t> starts{};
    /// A move that lands on the first square ends on the second, and does not jump again from there. A piece
    /// that is blocked, or has no legal move, does not jump.
    std::map<Square, Square> jumps{};
    /// Squares that have moves of their own, in place of the piece's.
    std::map<Square, std::vector<Step>> stepsAt{};
    /// The start is drawn alike from all squares without a hole, trap or goal, whatever the board comes to
    /// be. `start` and `starts` then play no part.
    bool startsAnywhere = false;

    friend bool operator==(const Scenario&, const Scenario&) = default;
};

namespace limits {
inline constexpr int side = 2048;
/// The longest side of a board for a rook, bishop or queen.
inline constexpr int sliderSide = 64;
inline constexpr int moves = 1'000'000;
inline constexpr std::int64_t squaresTimesMoves = 50'000'000'000;
/// The most rows, and the most columns, that one move may go.
inline constexpr int leap = 8;
/// The most holes, traps and goals together.
inline constexpr int holesAndGoals = 50'000;
inline constexpr int starts = 50'000;
inline constexpr int jumps = 10'000;
/// The moves in `Scenario::stepsAt`, all together.
inline constexpr int stepsOfSquares = 100'000;
/// The sum of the steps' weights, once they are whole numbers in lowest terms.
inline constexpr std::int64_t totalWeight = 1'000'000'000'000'000'000;
/// A piece with more moves of its own than this gets fewer squares, and squares × moves, in proportion. On a
/// large board whose holes change its moves, it gets fewer holes too.
inline constexpr int stepsAtFullSize = 16;
/// On the endless board: the rectangle that the walk can reach, and how far from 0 a start or mark may be.
inline constexpr std::int64_t endlessSquares = std::int64_t{side} * side;
inline constexpr int endlessCoordinate = 1'000'000;
} // namespace limits

/// Throws `InputError` unless the scenario makes sense and is within `limits`.
/// Everything in this library that takes a scenario calls this function first.
void validate(const Scenario& scenario);

} // namespace knightfall
