#pragma once

#include "core/long_run/chain.h"

namespace knightfall {

/// The order in which to eliminate a chain's nodes, by nested dissection.
///
/// A line of squares cuts the board in two halves that no move joins. Each half is cut likewise and goes
/// first, and the line goes last. Eliminating a line touches only it and the later lines beside it, which
/// together are one small dense matrix: a front.
struct EliminationPlan {
    struct Front {
        /// Where a link's chance goes in the front's matrix.
        struct Entry {
            std::uint32_t link = 0;
            Node row = 0;
            Node column = 0;
        };

        /// The first `pivots` of these nodes are eliminated here, and the others later.
        std::vector<Node> nodes;
        Node pivots = 0;
        std::vector<Entry> entries{};
        /// How many earlier fronts pass their remainders to this one: the latest that have no parent yet.
        int children = 0;
        /// The place of each remaining node in the parent's front.
        std::vector<Node> placesInParent{};

        [[nodiscard]] Node size() const { return static_cast<Node>(nodes.size()); }
    };

    /// `progress` is only a chance to cancel: it is always told 0.
    EliminationPlan(const Chain& chain, const Progress& progress);

    std::vector<Front> fronts;
    /// The most numbers that factorising holds at once, and how many multiplications it takes.
    double numbers = 0;
    double work = 0;
};

} // namespace knightfall
