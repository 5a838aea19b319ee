#pragma once

#include "core/method/chance_table.h"

namespace knightfall {

/// What a learner's tables hold.
struct TableMeaning {
    /// What a path of m moves counts for.
    enum class Unit {
        Chances,    ///< 8^−m.
        Paths,      ///< 1.
        WholeWalks, ///< 8^−k, whatever m is.
    };

    /// Whether a square's value counts the paths that survive from it, and not those that end on it.
    bool isBackward = false;
    Unit unit = Unit::Chances;

    /// The table that a right solution of `problem` has for that move.
    [[nodiscard]] ChanceTable rightTable(const Case& problem, int move) const;
};

} // namespace knightfall
