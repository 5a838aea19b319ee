#pragma once

#include "core/kernel/layout.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace knightfall {

/// Forward, mass flows from the start to its destinations. Backward, each square asks its destinations.
enum class Direction { Forward, Backward };

/// `Rules` in the terms of the kernel.
///
/// Most squares make exactly the piece's leaps, and one gather over the array serves them all. The others
/// are listed as detours. Squares that end a walk are listed as sinks.
struct StepPlan {
    /// A square whose destinations are not the plain leaps.
    struct Detour {
        Cell cell = 0;
        /// Its destinations are `targets[first]` and the `count` − 1 after it.
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    /// What applies to the layers of one phase.
    struct Phase {
        /// From a cell to its sources in the layer before. Empty for sliders, which are all detours.
        std::vector<Cell> distances;
        std::vector<Detour> detours;
        std::vector<std::int32_t> targets;
        /// The margin and the holes in ascending order, and then, from `firstGoal`, the goals likewise.
        std::vector<std::int32_t> sinks;
        std::size_t firstGoal = 0;
    };

    StepPlan(const Scenario& scenario, Direction direction);

    /// The place of `square` among the sinks of its phase.
    [[nodiscard]] std::optional<std::size_t> sinkOf(Square square) const;
    [[nodiscard]] const Phase& phase(int index) const { return phases[static_cast<std::size_t>(index)]; }

    Layout layout{Board{}, 0, false};
    std::array<Phase, 2> phases;
    /// Whether each move changes the phase.
    bool alternates = false;
    /// The piece has 2^`bitsPerMove` leaps.
    int bitsPerMove = 3;
    /// How many cells the mass can spread in one move.
    Cell spread = 0;
};

} // namespace knightfall
