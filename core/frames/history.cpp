#include "core/frames/history.h"

#include <algorithm>

namespace knightfall {

// The stride is even, so that a loss on every second move does not make the chart jump.
History::History(int lastMove, Real watched)
    : m_lastMove(lastMove), m_stride(lastMove <= 1000 ? 1 : 2 * ((lastMove + 1999) / 2000)),
      m_points{{0, Real(1.0), {}, {}, {}, watched}}
{
}

void History::record(const Totals& totals, Real watched)
{
    if (m_computed++ % m_stride == 0)
        m_points.emplace_back();
    Point& point = m_points.back();
    point = {.move = m_computed,
             .onBoard = totals.onBoard,
             .reached = totals.reached,
             .lostInOneMove = std::max(point.lostInOneMove, totals.lostThisMove),
             .reachedInOneMove = std::max(point.reachedInOneMove, totals.reachedThisMove),
             .watched = watched};
    if (!totals.onBoard.isZero())
        m_leastOnBoard = totals.onBoard;
}

void History::cover(const Layer& layer, const std::vector<Pile>& piles)
{
    for (const Pile& pile : piles)
        m_peakPile = std::max(m_peakPile, pile.mass);
    m_peakLost = std::max(m_peakLost, layer.peakLost());
    m_peakReached = std::max(m_peakReached, layer.peakReached());
}

} // namespace knightfall
