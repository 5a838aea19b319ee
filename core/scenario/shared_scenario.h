#pragma once

#include <knightfall/scenario.h>

#include <memory>
#include <tuple>

namespace knightfall {

/// A valid scenario that the document, the workers and the frames all point to. An edit makes a new one, so
/// comparing pointers tells whether work is still wanted.
using SharedScenario = std::shared_ptr<const Scenario>;

/// Whether pieces move alike in both, whatever their starts and numbers of moves.
[[nodiscard]] inline bool sameRules(const Scenario& a, const Scenario& b)
{
    return std::tie(a.board, a.piece, a.edge, a.holes, a.goals, a.steps, a.traps, a.endless, a.jumps,
                    a.stepsAt) == std::tie(b.board, b.piece, b.edge, b.holes, b.goals, b.steps, b.traps,
                                           b.endless, b.jumps, b.stepsAt);
}

} // namespace knightfall
