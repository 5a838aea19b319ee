#include "core/model/rules.h"

#include <algorithm>

namespace knightfall {
namespace {

std::vector<Offset> offsetsOf(Piece piece)
{
    const bool allAround = piece.kind() == Piece::Kind::King || piece.kind() == Piece::Kind::Queen;
    const int reach = piece.longSide();
    std::vector<Offset> offsets;
    offsets.reserve(8);
    for (int rows = -reach; rows <= reach; ++rows) {
        for (int columns = -reach; columns <= reach; ++columns) {
            const int shorter = std::min(std::abs(rows), std::abs(columns));
            const int longer = std::max(std::abs(rows), std::abs(columns));
            if (longer == reach && (allAround || shorter == piece.shortSide()))
                offsets.push_back({rows, columns});
        }
    }
    return offsets;
}

} // namespace

int gutterWidth(const Scenario& scenario)
{
    return scenario.edge == EdgeRule::Fall ? scenario.piece.longSide() : 0;
}

Rules::Rules(const Scenario& scenario)
    : m_board(scenario.board), m_edge(scenario.edge), m_slides(scenario.piece.slides())
{
    validate(scenario);
    m_offsets = offsetsOf(scenario.piece);
    if (scenario.holes.empty() && scenario.goals.empty())
        return;
    m_fates.assign(static_cast<std::size_t>(m_board.squares()), Fate::Continues);
    for (const Square hole : scenario.holes)
        m_fates[indexOf(hole, m_board)] = Fate::Lost;
    for (const Square goal : scenario.goals)
        m_fates[indexOf(goal, m_board)] = Fate::Reached;
}

void Rules::destinations(Square from, std::vector<Square>& landings) const
{
    landings.clear();
    if (m_slides)
        addSlides(from, landings);
    else
        addLeaps(from, landings);
    if (landings.empty())
        landings.push_back(from);
}

std::vector<Rules::Source> Rules::sources(Square to) const
{
    std::vector<Square> candidates{to};
    if (m_slides) {
        addSlides(to, candidates);
    } else {
        for (const Offset offset : m_offsets)
            candidates.push_back(m_edge == EdgeRule::Wrap ? wrapped(to + offset) : to + offset);
    }
    std::ranges::sort(candidates);
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());

    std::vector<Source> found;
    std::vector<Square> landings;
    for (const Square candidate : candidates) {
        if (fate(candidate) == Fate::Lost)
            continue;
        destinations(candidate, landings);
        if (const auto ways = std::ranges::count(landings, to); ways > 0)
            found.push_back({candidate, static_cast<int>(ways), static_cast<int>(landings.size())});
    }
    return found;
}

Square Rules::wrapped(Square square) const
{
    // A leap may be several times as long as the board.
    const auto wrap = [](int place, int size) { return (place % size + size) % size; };
    return m_board.contains(square)
               ? square
               : Square{wrap(square.row, m_board.rows), wrap(square.column, m_board.columns)};
}

void Rules::addSlides(Square from, std::vector<Square>& landings) const
{
    for (const Offset direction : m_offsets) {
        for (Square square = from + direction; fate(square) != Fate::Lost; square = square + direction)
            landings.push_back(square);
    }
}

void Rules::addLeaps(Square from, std::vector<Square>& landings) const
{
    for (const Offset offset : m_offsets) {
        const Square square = from + offset;
        if (m_edge == EdgeRule::Fall || fate(square) != Fate::Lost)
            landings.push_back(square);
        else if (m_edge == EdgeRule::Wrap)
            landings.push_back(wrapped(square));
        else if (m_edge == EdgeRule::Stay)
            landings.push_back(from);
    }
}

} // namespace knightfall
