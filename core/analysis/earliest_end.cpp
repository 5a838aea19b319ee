#include "core/analysis/earliest_end.h"

namespace knightfall {

EarliestEnd::EarliestEnd(const Rules& rules, const Progress& progress)
    : m_board(rules.board()), m_fewestMoves(static_cast<std::size_t>(m_board.squares()))
{
    std::vector<Square> front;
    std::vector<Square> landings;
    const auto mark = [&](Square square, int moves) {
        if (rules.fate(square) == Fate::Lost || m_fewestMoves[indexOf(square, m_board)] != 0)
            return;
        m_fewestMoves[indexOf(square, m_board)] = moves;
        if (rules.fate(square) == Fate::Continues)
            front.push_back(square);
    };
    forEachSquare(m_board, [&](Square square) {
        if (progress && square.column == 0)
            progress(0);
        if (rules.fate(square) == Fate::Lost)
            return;
        rules.destinations(square, landings);
        if (std::ranges::any_of(landings, [&](Square to) { return rules.fate(to) != Fate::Continues; }))
            mark(square, 1);
    });
    // Moves are mutual, so a square's destinations are also the squares that lead to it.
    for (int moves = 2; !front.empty(); ++moves) {
        if (progress)
            progress(0);
        std::vector<Square> previous;
        previous.swap(front);
        for (const Square square : previous) {
            rules.destinations(square, landings);
            for (const Square landing : landings)
                mark(landing, moves);
        }
    }
}

bool EarliestEnd::canEndWithin(int moves, Square start) const
{
    const int fewest = m_fewestMoves[indexOf(start, m_board)];
    return fewest != 0 && fewest <= moves;
}

} // namespace knightfall
