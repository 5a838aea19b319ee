#pragma once

// The few lines that a user would write for each job. They take square boards without marks, and run on one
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

/// The knight's chance of staying on the board, from the table that has it for every start.
[[nodiscard]] double pullBackwards(const Scenario& scenario);

/// The knight's paths that stay on the board.
[[nodiscard]] mpz_class pushCounts(const Scenario& scenario);

/// The same modulo 1,000,000,007, in 64 bits, with one remainder for each square and move.
[[nodiscard]] std::uint64_t pushResidues(const Scenario& scenario);

/// The share of random walks that stay on the board, with `mt19937_64() % 8` for each move.
[[nodiscard]] double walkAtRandom(const Scenario& scenario, std::int64_t walks);

} // namespace knightfall::testing
