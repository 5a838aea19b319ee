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

bool canMoveFrom(const Scenario& scenario, Square square)
{
    return kindAt(scenario, square) == SquareKind::Free || isStart(scenario, square);
}

bool usesThePiece(const Scenario& scenario)
{
    return scenario.stepsAt.empty() || findSquare(scenario.board, [&](Square square) {
               return canMoveFrom(scenario, square) && !scenario.stepsAt.contains(square);
           });
}

bool hasEquallyLikelyPaths(const Scenario& scenario)
{
    const std::vector<WeightedMove> moves = movesOf(scenario);
    const auto isAsFair = [&moves](const auto& own) {
        return own.second.size() == moves.size() && areEqualInWeight(movesOf(own.second));
    };
    return scenario.edge != EdgeRule::Legal && areEqualInWeight(moves) &&
           std::ranges::all_of(scenario.stepsAt, isAsFair) && hasUnweightedStarts(scenario);
}

Rules::Rules(const Scenario& scenario)
    : m_board(scenario.endless ? Board() : scenario.board), m_endless(scenario.endless),
      m_edge(scenario.edge), m_slides(knightfall::slides(scenario)),
      m_holes(scenario.holes.begin(), scenario.holes.end()), m_jumps(scenario.jumps)
{
    validate(scenario);
    m_moves = movesOf(scenario);
    m_reach = reachOf(scenario);
    for (const auto& [from, to] : m_jumps)
        m_jumpSources.emplace(to, from);
    for (const auto& [square, steps] : scenario.stepsAt) {
        for (const auto& [offset, weight] : m_ownMoves[square] = movesOf(steps))
            m_ownSources.emplace(m_edge == EdgeRule::Wrap ? wrapped(square + offset) : square + offset,
                                 square);
    }
    for (const auto& [kind, marks] : marksByKind) {
        for (const Square square : scenario.*marks) {
            if (m_endless) {
                m_endlessMarks[square] = kind;
            } else {
                m_kinds.resize(Region(m_board).squares());
                m_kinds[indexOf(square, m_board)] = kind;
            }
        }
    }
}

std::vector<WeightedMove> Rules::choicesAt(Square square) const
{
    std::vector<WeightedMove> choices;
    std::ranges::copy_if(movesAt(square), std::back_inserter(choices), [&](const WeightedMove& move) {
        return m_edge != EdgeRule::Legal || kindOf(square + move.offset) != SquareKind::Hole;
    });
    return choices;
}

bool Rules::hasEqualWeights() const
{
    return areEqualInWeight(m_moves) &&
           std::ranges::all_of(m_ownMoves, [](const auto& own) { return areEqualInWeight(own.second); });
}

bool Rules::isMutual() const
{
    if (!m_jumps.empty() || !m_ownMoves.empty())
        return false;
    // In reading order, a move and its opposite lie equally far from the two ends.
    return std::equal(m_moves.begin(), m_moves.end(), m_moves.rbegin(),
                      [](WeightedMove move, WeightedMove mirrored) {
                          return move == WeightedMove{-mirrored.offset, mirrored.weight};
                      });
}

Rules::Colour Rules::colourFrom(const Starts& starts) const
{
    const auto changes = [](Offset offset) { return (offset.rows + offset.columns) % 2 != 0; };
    const bool isLegal = m_edge == EdgeRule::Legal && !m_slides && isMutual();
    if (m_edge != EdgeRule::Fall && !isLegal)
        return Colour::Either;
    std::vector<Landing> landings;
    for (const auto& [start, weight] : starts) {
        // Only a start can lack a legal move: any other square has the way back.
        landings.clear();
        addLeaps(start, landings);
        if (landings.empty() || changes(start - starts.begin()->first))
            return Colour::Either;
    }
    if (std::ranges::any_of(m_jumps, [&](const auto& jump) { return changes(jump.second - jump.first); }))
        return Colour::Either;

    const bool firstChanges = changes(m_moves.front().offset);
    const auto isLikeFirst = [&](const WeightedMove& move) { return changes(move.offset) == firstChanges; };
    const bool areAlike =
        std::ranges::all_of(m_moves, isLikeFirst) && std::ranges::all_of(m_ownMoves, [&](const auto& own) {
            return std::ranges::all_of(own.second, isLikeFirst);
        });
    if (!areAlike)
        return Colour::Either;
    return firstChanges ? Colour::Changed : Colour::Kept;
}

template <typename Visit>
void Rules::forEachInSight(Square from, Visit visit) const
{
    for (const auto& [direction, weight] : m_moves) {
        for (Square square = from + direction; !blocksSight(square); square = square + direction)
            visit(square);
    }
}

bool Rules::slidesFrom(Square square) const
{
    const auto isBlocked = [&](const WeightedMove& move) { return blocksSight(square + move.offset); };
    return m_slides && !m_ownMoves.contains(square) && !std::ranges::all_of(m_moves, isBlocked);
}

std::vector<Rules::Line> Rules::linesIn(Region region) const
{
    const auto isOpen = [&](Square square) { return region.contains(square) && !blocksSight(square); };
    std::vector<Line> lines;
    // In reading order, the second half of the directions are the opposites of the first.
    for (const WeightedMove& move : moves().subspan(m_moves.size() / 2)) {
        forEachSquare(region, [&](Square first) {
            if (!isOpen(first) || isOpen(first + -move.offset))
                return;
            Line& line = lines.emplace_back(Line{first, move.offset});
            for (Square square = first; isOpen(square); square = square + move.offset)
                ++line.length;
        });
    }
    return lines;
}

Weight Rules::destinations(Square from, std::vector<Landing>& landings) const
{
    landings.clear();
    if (slidesFrom(from))
        forEachInSight(from, [&](Square square) { landings.push_back({afterJump(square)}); });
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
    if (!m_jumps.contains(to))
        addLandingOn(to, squares);
    for (auto [jump, end] = m_jumpSources.equal_range(to); jump != end; ++jump)
        addLandingOn(jump->second, squares);
}

void Rules::addLandingOn(Square target, std::vector<Square>& squares) const
{
    const auto addIfPlain = [&](Square square) {
        if (!m_ownMoves.contains(square))
            squares.push_back(square);
    };
    if (m_slides) {
        forEachInSight(target, addIfPlain);
    } else {
        for (const WeightedMove& move : m_moves)
            addIfPlain(m_edge == EdgeRule::Wrap ? wrapped(target + -move.offset) : target + -move.offset);
    }
    for (auto [own, end] = m_ownSources.equal_range(target); own != end; ++own)
        squares.push_back(own->second);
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
    for (const auto& [square, moves] : m_ownMoves)
        squares.push_back(square);
    if (m_edge != EdgeRule::Fall) {
        const Offset depth = m_slides ? Offset{limits::sliderSide, limits::sliderSide} : reachOf(m_moves);
        if (!m_endless)
            forEachNearEdge(m_board, {}, depth, [&](Square square) { squares.push_back(square); });
        for (const Square hole : m_holes) {
            for (const WeightedMove& move : m_moves)
                squares.push_back(hole + -move.offset);
        }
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
    for (const auto& [offset, weight] : movesAt(from)) {
        const Square square = from + offset;
        if (m_edge == EdgeRule::Fall || kindOf(square) != SquareKind::Hole)
            landings.push_back({afterJump(square), weight});
        else if (m_edge == EdgeRule::Wrap)
            landings.push_back({afterJump(wrapped(square)), weight});
        else if (m_edge == EdgeRule::Stay)
            landings.push_back({from, weight});
    }
}

} // namespace knightfall
