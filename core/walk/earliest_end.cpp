#include "core/walk/earliest_end.h"

#include "core/numbers/progress_part.h"

namespace knightfall {

EarliestEnd::EarliestEnd(const Rules& rules, Region region, const Progress& progress)
    : m_region(region), m_fewestMoves(region.squares())
{
    std::vector<Square> front;
    std::vector<Square> sources;
    std::vector<Rules::Landing> landings;
    const auto mark = [&](Square square, int moves) {
        if (!region.contains(square) || rules.fate(square) == Fate::Lost ||
            m_fewestMoves[region.index(square)] != 0)
            return;
        m_fewestMoves[region.index(square)] = moves;
        if (rules.fate(square) == Fate::Continues)
            front.push_back(square);
    };
    forEachSquare(region, [&](Square square) {
        if (square.column == region.origin.column)
            tell(progress, 0);
        if (rules.fate(square) == Fate::Lost)
            return;
        rules.destinations(square, landings);
        if (std::ranges::any_of(landings,
                                [&](Rules::Landing to) { return rules.fate(to.square) != Fate::Continues; }))
            mark(square, 1);
    });
    for (int moves = 2; !front.empty(); ++moves) {
        tell(progress, 0);
        std::vector<Square> previous;
        previous.swap(front);
        for (const Square square : previous) {
            rules.aimingAt(square, sources);
            for (const Square source : sources)
                mark(source, moves);
        }
    }
}

bool EarliestEnd::canEndWithin(int moves, Square start) const
{
    const int fewest = m_region.contains(start) ? m_fewestMoves[m_region.index(start)] : 0;
    return fewest != 0 && fewest <= moves;
}

} // namespace knightfall
