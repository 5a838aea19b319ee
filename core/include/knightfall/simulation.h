#pragma once

// Random walks. A seed gives the same walks on every system and for any number of threads, but not in every
// version.

#include <knightfall/question.h>

#include <cstdint>
#include <string>
#include <vector>

namespace knightfall {

namespace limits {
inline constexpr std::int64_t walks = 1'000'000'000;
inline constexpr std::int64_t walksTimesMoves = 10'000'000'000;
} // namespace limits

/// An estimate from random walks, with its 95% interval. A share of the walks has Wilson's interval, and an
/// average over the walks has the normal interval.
struct Estimate {
    /// The estimate itself, also where it is a mean.
    double share = 0;
    double low = 0;
    double high = 0;
};

struct Simulation {
    /// How many walks stood in each column, or row, of those that a picture shows.
    struct Spread {
        /// A long walk is counted only at every so many moves, back from its last.
        int stride = 1;
        /// The counts of each move. A move that was not counted has an empty list.
        std::vector<std::vector<int>> counts{};
    };

    std::int64_t walks = 0;
    std::uint64_t seed = 0;
    /// By move, from move 0: the walks that were still going, and those that had reached a goal.
    std::vector<std::int64_t> survivors{};
    std::vector<std::int64_t> arrivals{};

    /// The spread is counted only if the board is endless and nothing ends a walk.
    Spread spread{};

    Question question{};
    /// By move, the walks for which the answer is yes. Empty if the question has no last move.
    std::vector<std::int64_t> matches{};

    /// For a question with no last move: after how many moves a walk was stopped.
    int mostMoves = 0;
    /// How many walks were stopped after `mostMoves`. For a chance, their answer counts as no.
    std::int64_t stopped = 0;
    /// The answer to a question with no last move. A mean has none if a walk had to be stopped.
    std::optional<Estimate> longRun{};
    /// Why `longRun` has no interval that holds, in lower case. Its interval then runs from 0 to infinity.
    /// Empty if the interval holds.
    std::string whyNoInterval{};

    [[nodiscard]] Estimate onBoard(int move) const;
    [[nodiscard]] Estimate reached(int move) const;
    /// The answer to `question` at that move, or else `longRun`.
    [[nodiscard]] std::optional<Estimate> answer(int move) const;
};

/// Runs `walks` walks, at least one, and counts them for `question` too. Throws `InputError` past `limits`.
/// If `threads` is 0, as many threads are used as are worth starting.
[[nodiscard]] Simulation simulate(const Scenario& scenario, std::int64_t walks, std::uint64_t seed,
                                  const Progress& progress = {}, const Question& question = {},
                                  int threads = 0);

/// Throws what `simulate()` would throw, without doing the work.
void validateSimulation(const Scenario& scenario, std::int64_t walks, const Question& question = {});

/// The squares of one walk, from the start to where it was lost, reached a goal or ran out of moves.
[[nodiscard]] std::vector<Square> randomWalk(const Scenario& scenario, std::uint64_t seed);

} // namespace knightfall
