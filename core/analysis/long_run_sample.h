#pragma once

// Random walks that go on past the scenario's last move, for the questions with no limit on moves.

#include <knightfall/question.h>
#include <knightfall/simulation.h>

namespace knightfall {

namespace limits {
/// A walk that is still going is stopped here, or sooner where `walksTimesMoves` demands that.
inline constexpr int sampledMoves = 100'000;
/// The same for a share. A third as many moves are counted, after a random one to two thirds that are not.
inline constexpr int sampledMovesForShare = 3000;
/// With fewer, the normal interval around a mean would be too narrow.
inline constexpr int leastWalksForMean = 30;
} // namespace limits

struct LongRunSample {
    /// After how many moves a walk was stopped.
    int mostMoves = 0;
    /// These two are for `EverLost` and `EverReached`: the walks that ended as asked, and those that were
    /// stopped.
    std::int64_t matches = 0;
    std::int64_t stopped = 0;
    /// For the other questions, its `share` is a mean over the walks. There is no mean of moves or visits if
    /// a walk had to be stopped.
    std::optional<Estimate> estimate{};

    [[nodiscard]] int movesCountedForShare() const { return mostMoves / 3; }
};

/// The share of `count` among `walks`, with its Wilson interval.
[[nodiscard]] Estimate estimateOf(std::int64_t count, std::int64_t walks);

/// Throws `InputError` if the walks are too few or too many for that question, which may be any.
void validateSample(const Scenario& scenario, const Question& question, std::int64_t walks);

/// `question` must be of the long run.
[[nodiscard]] LongRunSample sampleLongRun(const Scenario& scenario, const Question& question,
                                          std::int64_t walks, std::uint64_t seed, const Progress& progress);

} // namespace knightfall
