#pragma once

// The few lines that a user would write for each job. They take square boards without holes, and run on one
// thread.

#include <knightfall/scenario.h>

#include <gmpxx.h>

namespace knightfall::testing {

/// The chance of being on the board. Each square that has mass pushes a share along each of the scenario's
/// steps, into a fresh table.
[[nodiscard]] double pushByWeights(const Scenario& scenario);

/// The chance of being back on the start. Each square that has mass pushes over a list of its destinations,
/// which follows the piece and the edge rule.
[[nodiscard]] double pushOverLists(const Scenario& scenario);

/// What `pushOverLists()` finds if it goes on until little is left. A goal takes what lands on it.
struct Drain {
    /// The chance of still walking, from move 0 on.
    std::vector<double> left;
    double reached = 0;
};
[[nodiscard]] Drain pushUntil(double leastLeft, const Scenario& scenario);

/// The start's share of the time. It pushes over lists until a move changes no square by a relative 1e-11, so
/// the walk must not alternate between colours.
[[nodiscard]] double pushUntilSettled(const Scenario& scenario);

/// The knight's chance of staying on the board, from the table that has it for every start.
[[nodiscard]] double pullBackwards(const Scenario& scenario);

/// The knight's paths that stay on the board.
[[nodiscard]] mpz_class pushCounts(const Scenario& scenario);

/// The same modulo 1,000,000,007, in 64 bits, with one remainder for each square and move.
[[nodiscard]] std::uint64_t pushResidues(const Scenario& scenario);

/// The share of random walks that stay on the board, with `mt19937_64() % 8` for each move.
[[nodiscard]] double walkAtRandom(const Scenario& scenario, std::int64_t walks);

} // namespace knightfall::testing
