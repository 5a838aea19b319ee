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

/// The moves of `Rules`, worked out once for walks in decimals, whole numbers or residues, and random walks.
///
/// Most squares make exactly the piece's leaps, and one gather over the array serves them all. Most squares
/// of a slider are served by running sums along its lines. The others are listed as detours. Squares that
/// end a walk are listed as sinks. In decimals, every chance is held × 2^`bitsPerMove`, which makes it at
/// least 1.
struct StepPlan {
    /// Into how many parts a square splits its mass.
    struct Split {
        /// The sum of the weights of its moves.
        Weight total = 1;
        /// In decimals, a target's chance is its factor ÷ this.
        double divisor = 1;
    };

    struct Target {
        Cell cell = 0;
        Weight weight = 1;
        /// The weight in units of the square's least one.
        double factor = 1;
    };

    /// A square whose destinations are listed one by one.
    struct Detour {
        Cell cell = 0;
        Split split;
        /// The destinations are `count` of the phase's targets, from the one at `first`.
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        /// Holds the cell and all its targets.
        CellRange span;
    };

    /// What a leap or a slide puts on `cell` goes on at once to `head`, which is empty outside the layout.
    struct Jump {
        Cell cell = 0;
        std::optional<Cell> head;
    };

    /// A square that moves along its lines.
    struct Slide {
        Cell cell = 0;
        Split split;
    };

    /// A `Rules::Line` in cells.
    struct Line {
        Cell first = 0;
        Cell step = 0;
        int length = 0;
    };

    /// What applies to the layers of one phase.
    struct Phase {
        /// How far away each source of a cell lies. Empty for sliders.
        std::vector<Cell> distances;
        std::vector<Detour> detours;
        std::vector<Target> targets;
        std::vector<Jump> jumps;
        /// The margin, holes and traps in ascending order, and then, from `firstGoal`, the goals likewise.
        std::vector<std::int32_t> sinks;
        std::size_t firstGoal = 0;

        [[nodiscard]] std::span<const Target> targetsOf(const Detour& detour) const
        {
            return std::span(targets).subspan(detour.first, detour.count);
        }
    };

    /// Plans only the squares of the board that are in `region`: what leaves it is lost.
    StepPlan(const Scenario& scenario, Region region, Direction way);

    /// The place of `square` among the sinks of its phase.
    [[nodiscard]] std::optional<std::size_t> sinkOf(Square square) const;
    [[nodiscard]] const Phase& phase(int index) const { return phases[static_cast<std::size_t>(index)]; }
    [[nodiscard]] int phaseAfter(int before) const { return alternates ? 1 - before : before; }
    /// `range`, and all that one move reaches from it but for detours and jumps.
    [[nodiscard]] CellRange spreadFrom(CellRange range) const
    {
        return {std::max(range.begin - spread, layout.begin()), std::min(range.end + spread, layout.end())};
    }

    std::shared_ptr<const Rules> rules;
    Direction direction;
    Layout layout{Board{}, {}, false};
    std::array<Phase, 2> phases;
    /// `slides` and `lines` are empty unless the piece slides. A sliding piece has one phase.
    std::vector<Slide> slides;
    std::vector<Line> lines;
    /// The weight, and the chance, of the move behind each of a phase's distances.
    std::vector<Weight> weights;
    std::vector<double> factors;
    /// The fast path: there are four or eight factors, and all are 1.
    bool onlyAdds = false;
    /// Whether each move changes the phase.
    bool alternates = false;
    int bitsPerMove = 3;
    /// How many cells the mass can spread in one move, but for detours and jumps.
    Cell spread = 0;
};

} // namespace knightfall
