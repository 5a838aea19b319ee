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

/// Whether the piece is a rook, bishop or queen, and `steps` does not replace its moves.
[[nodiscard]] inline bool slides(const Scenario& scenario)
{
    return scenario.steps.empty() && scenario.piece.slides();
}

/// The scenario's own `steps` if it has any; otherwise the piece's leaps, or the directions in which it
/// slides. They are sorted by row and then column, with weights in lowest terms. Each of the `steps` must be
/// valid. Throws `InputError` if the weights add up to more than `limits::totalWeight`.
[[nodiscard]] std::vector<WeightedMove> movesOf(const Scenario& scenario);

/// The moves of a list of steps, in reading order, with weights in lowest terms.
[[nodiscard]] std::vector<WeightedMove> movesOf(std::span<const Step> steps);
/// The smallest whole numbers in the proportion of `weights`. Each weight must be above 0. Throws
/// `InputError` if the numbers add up to more than `limits::totalWeight`.
[[nodiscard]] std::vector<Weight> inWholeNumbers(std::span<const mpq_class> weights);
[[nodiscard]] Weight totalWeight(std::span<const WeightedMove> moves);

/// The most rows, and the most columns, that one move goes either way.
[[nodiscard]] Offset reachOf(std::span<const WeightedMove> moves);
/// The reach of the piece's moves and of those in `Scenario::stepsAt`. `Scenario::jumps` is ignored.
[[nodiscard]] Offset reachOf(const Scenario& scenario);

/// How one random move changes the piece's row, or its column, with no edge or hole in the way.
struct Spread {
    double mean = 0;
    double variance = 0;
    /// After any number of moves, the places that are possible lie this far apart. 0 if there is only one.
    int spacing = 0;
};

[[nodiscard]] Spread spreadOf(std::span<const WeightedMove> moves, int Offset::*axis);

/// Whether the chart of the spread has a bar for each column, and not each row. It does, unless the moves
/// differ only in their rows.
[[nodiscard]] bool spreadsByColumn(std::span<const WeightedMove> moves);

} // namespace knightfall
