#pragma once

#include "core/scenario/rules.h"
#include "core/walk/kernel/layout.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace knightfall {

/// Forward, mass flows from the start to its destinations. Backward, each square asks its destinations.
enum class Direction { Forward, Backward };

/// `Rules` in the terms of the kernel.
///
/// Most squares make exactly the piece's leaps, and one gather over the array serves them all. The others
/// are listed as detours. Squares that end a walk are listed as sinks. Every chance is held ×
/// 2^`bitsPerMove`, which makes it at least 1.
struct StepPlan {
    /// A square whose destinations are not the plain leaps.
    struct Detour {
        Cell cell = 0;
        /// Its destinations are `targets[first]` and the `count` − 1 after it.
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        /// A target's chance is its weight ÷ this.
        double divisor = 1;
        /// Holds the cell and all its targets.
        CellRange span;
    };

    struct Target {
        Cell cell = 0;
        double weight = 1;
    };

    /// What applies to the layers of one phase.
    struct Phase {
        /// How far away each source of a cell lies. Empty for sliders, whose squares are all detours.
        std::vector<Cell> distances;
        std::vector<Detour> detours;
        /// What a plain leap puts on the foot of a jump goes on at once to its one target.
        std::vector<Detour> jumps;
        std::vector<Target> targets;
        /// The margin, holes and traps in ascending order, and then, from `firstGoal`, the goals likewise.
        std::vector<std::int32_t> sinks;
        std::size_t firstGoal = 0;
    };

    /// Plans the squares of `region` only: what leaves it is lost.
    StepPlan(const Scenario& scenario, Region region, Direction way);

    /// The place of `square` among the sinks of its phase.
    [[nodiscard]] std::optional<std::size_t> sinkOf(Square square) const;
    [[nodiscard]] const Phase& phase(int index) const { return phases[static_cast<std::size_t>(index)]; }

    std::shared_ptr<const Rules> rules;
    Direction direction;
    Layout layout{Board{}, {}, false};
    std::array<Phase, 2> phases;
    /// The chance of the move behind each of a phase's distances.
    std::vector<double> factors;
    /// The fast path: there are four or eight factors, and all are 1.
    bool onlyAdds = false;
    /// Whether each move changes the phase.
    bool alternates = false;
    int bitsPerMove = 3;
    /// How many cells the mass can spread in one move, but for detours.
    Cell spread = 0;
};

} // namespace knightfall
