#pragma once

// A simulation that counts more than the installed one.

#include "core/analysis/long_run_sample.h"

namespace knightfall {

/// How many simulated walks stood in each column, or row, of `fittedRegion()`.
struct SimulatedSpread {
    /// A long walk is counted only at every so many moves, back from its last.
    int stride = 1;
    /// By move; empty for one that was not counted.
    std::vector<std::vector<int>> counts{};
};

struct Sample : Simulation {
    Question question{};
    /// By move, from move 0: the walks for which the answer is yes, and those that have reached a goal.
    std::vector<std::int64_t> matches{};
    std::vector<std::int64_t> arrivals{};
    /// Without counts unless the walk only spreads.
    SimulatedSpread spread{};
    /// For a question with no limit on moves, this takes the place of `matches`. Its walks are others.
    std::optional<LongRunSample> longRun{};

    /// Empty where `longRun` has no estimate.
    [[nodiscard]] std::optional<Estimate> answer(int move) const;
    [[nodiscard]] Estimate reached(int move) const;
};

/// The same walks as `simulate()` makes, counted for `question`. Throws what `validateSample()` throws.
[[nodiscard]] Sample sampleWalks(const Scenario& scenario, const Question& question, std::int64_t walks,
                                 std::uint64_t seed, const Progress& progress = {});

} // namespace knightfall
