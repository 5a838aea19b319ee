#pragma once

#include "core/frames/piles.h"

#include <knightfall/layer.h>

#include <vector>

namespace knightfall {

/// What is known of the whole walk: enough for the chart, and for the scales that stay fixed while scrubbing.
/// It holds at most about a thousand points, whatever the number of moves.
class History {
public:
    struct Point {
        int move = 0;
        Real onBoard;
        Real reached;
        /// The most that one move has lost, or brought to a goal, since the point before.
        Real lostInOneMove;
        Real reachedInOneMove;
        /// The mass on the watched squares.
        Real watched;
    };

    /// `watched` is the mass on the watched squares at move 0.
    explicit History(int lastMove, Real watched = {});

    /// Takes the totals of each move in turn, from move 1.
    void record(const Totals& totals, Real watched);
    /// Raises the three peaks to those of `layer`, which has these piles.
    void cover(const Layer& layer, const std::vector<Pile>& piles);

    [[nodiscard]] const std::vector<Point>& points() const { return m_points; }
    [[nodiscard]] int computed() const { return m_computed; }
    [[nodiscard]] bool complete() const { return m_computed == m_lastMove; }

    /// The smallest total on the board that is above 0.
    [[nodiscard]] Real leastOnBoard() const { return m_leastOnBoard; }
    [[nodiscard]] Real peakLost() const { return m_peakLost; }
    [[nodiscard]] Real peakReached() const { return m_peakReached; }
    [[nodiscard]] Real peakPile() const { return m_peakPile; }

private:
    int m_lastMove;
    int m_stride;
    int m_computed = 0;
    std::vector<Point> m_points;
    Real m_leastOnBoard{1.0};
    Real m_peakLost;
    Real m_peakReached;
    Real m_peakPile;
};

} // namespace knightfall
