#pragma once

// The moves of a scenario's piece, apart from any board.

#include "core/scenario/region.h"

#include <gmpxx.h>

#include <span>
#include <vector>

namespace knightfall {

using Step = Scenario::Step;

/// A move's chance is its weight out of the weights of all the moves that could be chosen.
using Weight = std::int64_t;

struct WeightedMove {
    Offset offset;
    Weight weight = 1;

    friend bool operator==(WeightedMove, WeightedMove) = default;
};

[[nodiscard]] inline Offset offsetOf(const Step& step)
{
    return {step.rows, step.columns};
}

[[nodiscard]] mpq_class weightOf(const Step& step);

/// Whether the piece is a slider, and has no moves of its own in its place.
[[nodiscard]] inline bool slides(const Scenario& scenario)
{
    return scenario.steps.empty() && scenario.piece.slides();
}

/// The leaps in reading order, with weights in lowest terms; for a slider, its directions.
/// Each step must be valid. Throws `InputError` if the weights are past `limits::totalWeight`.
[[nodiscard]] std::vector<WeightedMove> movesOf(const Scenario& scenario);

/// The moves of a list of steps, in reading order, with weights in lowest terms.
[[nodiscard]] std::vector<WeightedMove> movesOf(std::span<const Step> steps);
/// The smallest whole numbers in the proportion of `weights`, which are above 0. Throws `InputError` if they
/// are past `limits::totalWeight`.
[[nodiscard]] std::vector<Weight> inWholeNumbers(std::span<const mpq_class> weights);
[[nodiscard]] Weight totalWeight(std::span<const WeightedMove> moves);

/// The most rows, and the most columns, that one move goes either way.
[[nodiscard]] Offset reachOf(std::span<const WeightedMove> moves);
/// The reach of the piece's moves and of every square's own. Jumps play no part.
[[nodiscard]] Offset reachOf(const Scenario& scenario);

/// Where one free move goes along the rows or along the columns.
struct Spread {
    double mean = 0;
    double variance = 0;
    /// After any number of moves, the places that are possible lie this far apart. 0 if there is only one.
    int spacing = 0;
};

[[nodiscard]] Spread spreadOf(std::span<const WeightedMove> moves, int Offset::*axis);

/// Whether the spread is shown by column. A piece that keeps to one column has it shown by row.
[[nodiscard]] bool spreadsByColumn(std::span<const WeightedMove> moves);

} // namespace knightfall
