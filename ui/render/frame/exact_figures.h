#pragma once

#include "core/walk/layer_store.h"

#include <knightfall/exact.h>

#include <QString>

#include <functional>

namespace knightfall {

/// The exact side of one move. The totals are written out here, since long numbers are slow to write.
struct ExactFigures {
    ExactLayer layer;
    /// Empty at move 0.
    std::optional<ExactLayer> before;

    /// The leading total (reached if there are goals, else on the board) as a reduced fraction.
    QString fraction;
    /// The same as a number of paths out of `allPaths`. Both are empty where paths are not equally likely.
    QString paths;
    QString allPaths;
};

/// Makes the exact figures of any move up to `lastMove()`, in any order. For one thread at a time.
class ExactSource {
public:
    explicit ExactSource(Scenario scenario);

    /// The scenario's last move, or the last within the limit for exact answers.
    [[nodiscard]] int lastMove() const { return m_scenario.moves; }

    /// Null if `goOn()` said to stop first; the next call goes on from there.
    [[nodiscard]] std::shared_ptr<const ExactFigures> figures(int move, const std::function<bool()>& goOn);

private:
    Scenario m_scenario;
    ExactWalk m_walk;
    LayerStore<ExactWalk> m_store;
};

} // namespace knightfall
