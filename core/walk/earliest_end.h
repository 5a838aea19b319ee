#pragma once

#include "core/scenario/rules.h"

#include <knightfall/progress.h>

namespace knightfall {

/// How soon a walk from each square can end. It tells a survival chance of exactly 1 from one that a
/// double has rounded to 1.
class EarliestEnd {
public:
    /// Only walks within `region` are followed. `progress` is a chance to cancel, and is always told 0.
    EarliestEnd(const Rules& rules, Region region, const Progress& progress = {});

    [[nodiscard]] bool canEndWithin(int moves, Square start) const;

private:
    Region m_region;
    /// For each square, the fewest moves that end a walk from it; 0 if none do.
    std::vector<int> m_fewestMoves;
};

} // namespace knightfall
