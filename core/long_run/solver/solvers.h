#pragma once

// All that this folder offers to the rest of the core.

#include "core/long_run/chain.h"
#include "core/numbers/wide.h"

#include <gmpxx.h>

namespace knightfall {

/// Solves a chain that can be left from every node, forwards or backwards. Every part of the solution must be
/// above 0, and each is good to a relative 1e-9 or better. Throws `InputError` if that would take too much
/// memory.
[[nodiscard]] std::vector<Wide> solveChain(const Chain& chain, ChainDirection direction,
                                           const std::vector<Weight>& given, const Progress& progress);

/// `solveChain()` in fractions.
[[nodiscard]] std::vector<mpq_class> solveChainExactly(const Chain& chain, ChainDirection direction,
                                                       const std::vector<Weight>& given,
                                                       const Progress& progress);

/// The largest eigenvalue of a move in the chain. Throws `InputError` if that would take too much memory.
[[nodiscard]] double decayRate(const Chain& chain, const Progress& progress);

} // namespace knightfall
