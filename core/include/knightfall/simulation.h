#pragma once

// Random walks. A seed gives the same walks with every standard library: the numbers come from
// std::mt19937_64, which the standard fixes, and not through its distributions, which it does not.

#include <knightfall/progress.h>
#include <knightfall/scenario.h>

#include <cstdint>
#include <vector>

namespace knightfall {

namespace limits {
inline constexpr std::int64_t walks = 1'000'000'000;
inline constexpr std::int64_t walksTimesMoves = 10'000'000'000;
} // namespace limits

/// A share seen in a sample, with its 95% Wilson interval.
struct Estimate {
    double share = 0;
    double low = 0;
    double high = 0;
};

struct Simulation {
    std::int64_t walks = 0;
    std::uint64_t seed = 0;
    /// How many walks were still going after each move, from move 0.
    std::vector<std::int64_t> survivors{};

    [[nodiscard]] Estimate onBoard(int move) const;
};

/// Runs `walks` walks, at least one. Throws `InputError` past `limits`.
[[nodiscard]] Simulation simulate(const Scenario& scenario, std::int64_t walks, std::uint64_t seed,
                                  const Progress& progress = {});

/// Throws what `simulate()` would throw, without doing the work.
void validateSimulation(const Scenario& scenario, std::int64_t walks);

/// The squares of one walk, from the start to where it was lost, reached a goal or ran out of moves.
[[nodiscard]] std::vector<Square> randomWalk(const Scenario& scenario, std::uint64_t seed);

} // namespace knightfall
