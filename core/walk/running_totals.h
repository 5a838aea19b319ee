#pragma once

#include <knightfall/layer.h>

#include <algorithm>

namespace knightfall {

/// Keeps a walk's totals without summing the board at every move.
///
/// The mass on the board is the last measured mass less what has ended since. That difference is accurate
/// until it has halved, and only then is the board summed again. So the total is exactly 1 until something
/// ends, and it never rises.
class RunningTotals {
public:
    [[nodiscard]] const Totals& totals() const { return m_totals; }

    /// Enters one move. `measure` returns the sum of the board.
    template <typename Measure>
    void enter(Real lost, Real reached, Measure measure)
    {
        m_lostSince += lost;
        m_reachedSince += reached;
        const Real ended = m_lostSince + m_reachedSince;
        const Real before = m_totals.onBoard;
        const Real one(1.0);
        m_totals = {m_measured - ended, std::min(m_lostBefore + m_lostSince, one),
                    std::min(m_reachedBefore + m_reachedSince, one), lost, reached};
        if (ended <= m_totals.onBoard)
            return;

        m_measured = m_totals.onBoard = std::min(measure(), before);
        if (m_measured.isZero() && m_totals.reached.isZero())
            m_totals.lost = one;
        if (m_measured.isZero() && m_totals.lost.isZero())
            m_totals.reached = one;
        m_lostBefore = m_totals.lost;
        m_reachedBefore = m_totals.reached;
        m_lostSince = m_reachedSince = Real();
    }

private:
    Totals m_totals;
    Real m_measured{1.0};
    Real m_lostBefore;
    Real m_reachedBefore;
    Real m_lostSince;
    Real m_reachedSince;
};

} // namespace knightfall
