#include "core/scenario/rules.h"
#include "core/scenario/region.h"

#include <algorithm>
#include <array>

namespace knightfall {
namespace {

void sortWithoutRepeats(std::vector<Square>& squares)
{
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
}

bool areEqualInWeight(std::span<const WeightedMove> moves)
{
    return totalWeight(moves) == std::ssize(moves);
}

constexpr std::array<std::pair<SquareKind, std::set<Square> Scenario::*>, 3> marksByKind{
    {{SquareKind::Hole, &Scenario::holes},
     {SquareKind::Trap, &Scenario::traps},
     {SquareKind::Goal, &Scenario::goals}}};

} // namespace

SquareKind kindAt(const Scenario& scenario, Square square)
{
    for (const auto& [kind, marks] : marksByKind) {
        if ((scenario.*marks).contains(square))
            return kind;
    }
    return SquareKind::Free;
}

void setKind(Scenario& scenario, Square square, SquareKind kind)
{
    for (const auto& [markKind, marks] : marksByKind) {
        if (markKind == kind)
            (scenario.*marks).insert(square);
        else
            (scenario.*marks).erase(square);
    }
}

bool canLose(const Scenario& scenario)
{
    return (scenario.edge == EdgeRule::Fall && !scenario.endless) || !scenario.traps.empty() ||
           (!scenario.holes.empty() && !holesBlock(scenario.edge));
}

bool hasEnds(const Scenario& scenario)
{
    return canLose(scenario) || !scenario.goals.empty();
}

bool meetsTheEdge(const Scenario& scenario)
{
    if (scenario.endless)
        return false;
    const std::vector<WeightedMove> moves = movesOf(scenario);
    bool meets = false;
    forEachNearEdge(scenario.board, {}, reachOf(moves), [&](Square square) {
        const auto leaves = [&](const WeightedMove& move) {
            return !scenario.board.contains(square + move.offset);
        };
        meets = meets || ((square == scenario.start || kindAt(scenario, square) == SquareKind::Free) &&
                          std::ranges::any_of(moves, leaves));
    });
    return meets;
}

bool onlySpreads(const Scenario& scenario)
{
    return scenario.endless && !hasEnds(scenario);
}

bool hasEquallyLikelyPaths(const Scenario& scenario)
{
    return scenario.edge != EdgeRule::Legal && areEqualInWeight(movesOf(scenario));
}

Rules::Rules(const Scenario& scenario)
    : m_board(scenario.endless ? Board() : scenario.board), m_endless(scenario.endless),
      m_edge(scenario.edge), m_slides(knightfall::slides(scenario)),
      m_holes(scenario.holes.begin(), scenario.holes.end())
{
    validate(scenario);
    m_moves = movesOf(scenario);
    for (const auto& [kind, marks] : marksByKind) {
        for (const Square square : scenario.*marks) {
            m_kinds.resize(m_endless ? 0 : Region(m_board).squares());
            (m_endless ? m_scattered[square] : m_kinds[indexOf(square, m_board)]) = kind;
        }
    }
}

bool Rules::hasEqualWeights() const
{
    return areEqualInWeight(m_moves);
}

bool Rules::isMutual() const
{
    // In reading order, a move and its opposite lie equally far from the two ends.
    return std::equal(m_moves.begin(), m_moves.end(), m_moves.rbegin(),
                      [](WeightedMove move, WeightedMove mirrored) {
                          return move == WeightedMove{-mirrored.offset, mirrored.weight};
                      });
}

Rules::Colour Rules::colourFrom(Square start) const
{
    const auto changes = [](WeightedMove move) { return (move.offset.rows + move.offset.columns) % 2 != 0; };
    bool alwaysLeaps = m_edge == EdgeRule::Fall;
    if (m_edge == EdgeRule::Legal && !m_slides && isMutual()) {
        // Only the start can lack a legal move: any other square has the way back.
        std::vector<Landing> landings;
        addLeaps(start, landings);
        alwaysLeaps = !landings.empty();
    }
    if (alwaysLeaps && std::ranges::all_of(m_moves, changes))
        return Colour::Changed;
    return alwaysLeaps && std::ranges::none_of(m_moves, changes) ? Colour::Kept : Colour::Either;
}

template <typename Visit>
void Rules::forEachInSight(Square from, Visit visit) const
{
    for (const auto& [direction, weight] : m_moves) {
        for (Square square = from + direction; kindOf(square) != SquareKind::Hole;
             square = square + direction)
            visit(square);
    }
}

Weight Rules::destinations(Square from, std::vector<Landing>& landings) const
{
    landings.clear();
    if (m_slides)
        forEachInSight(from, [&](Square square) { landings.push_back({square}); });
    else
        addLeaps(from, landings);
    if (landings.empty())
        landings.push_back({from});
    Weight total = 0;
    for (const Landing& landing : landings)
        total += landing.weight;
    return total;
}

void Rules::aimingAt(Square to, std::vector<Square>& squares) const
{
    squares.clear();
    if (m_slides) {
        forEachInSight(to, [&](Square square) { squares.push_back(square); });
        return;
    }
    for (const WeightedMove& move : m_moves)
        squares.push_back(m_edge == EdgeRule::Wrap ? wrapped(to + -move.offset) : to + -move.offset);
}

std::vector<Rules::Source> Rules::sources(Square to) const
{
    std::vector<Square> candidates;
    aimingAt(to, candidates);
    candidates.push_back(to);
    sortWithoutRepeats(candidates);

    std::vector<Source> found;
    std::vector<Landing> landings;
    for (const Square candidate : candidates) {
        if (fate(candidate) == Fate::Lost)
            continue;
        Source source{.square = candidate, .total = destinations(candidate, landings)};
        for (const Landing& landing : landings) {
            source.ways += landing.square == to ? 1 : 0;
            source.weight += landing.square == to ? landing.weight : 0;
        }
        if (source.ways > 0)
            found.push_back(source);
    }
    return found;
}

std::vector<Square> Rules::irregularSquares(Region region) const
{
    std::vector<Square> squares;
    if (m_edge == EdgeRule::Fall)
        return squares;
    if (!m_endless) {
        const Offset depth = m_slides ? Offset{limits::sliderSide, limits::sliderSide} : reachOf(m_moves);
        forEachNearEdge(m_board, {}, depth, [&](Square square) { squares.push_back(square); });
    }
    for (const Square hole : m_holes) {
        for (const WeightedMove& move : m_moves)
            squares.push_back(hole + -move.offset);
    }
    std::erase_if(squares,
                  [&](Square square) { return !region.contains(square) || fate(square) == Fate::Lost; });
    sortWithoutRepeats(squares);
    return squares;
}

Square Rules::wrapped(Square square) const
{
    // A leap may be several times as long as the board.
    const auto wrap = [](int place, int size) { return (place % size + size) % size; };
    return isOnBoard(square) ? square
                             : Square{wrap(square.row, m_board.rows), wrap(square.column, m_board.columns)};
}

void Rules::addLeaps(Square from, std::vector<Landing>& landings) const
{
    for (const auto& [offset, weight] : m_moves) {
        const Square square = from + offset;
        if (m_edge == EdgeRule::Fall || kindOf(square) != SquareKind::Hole)
            landings.push_back({square, weight});
        else if (m_edge == EdgeRule::Wrap)
            landings.push_back({wrapped(square), weight});
        else if (m_edge == EdgeRule::Stay)
            landings.push_back({from, weight});
    }
}

} // namespace knightfall
