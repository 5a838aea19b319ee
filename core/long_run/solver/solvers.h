#pragma once

#include "core/long_run/chain.h"
#include "core/numbers/wide.h"

namespace knightfall {

/// Solves one side of a chain that can be left from every node. Every part of the solution must be above 0,
/// and each is good to a relative 1e-9 or better. Throws `InputError` if that would take too much memory.
[[nodiscard]] std::vector<Wide> solveChain(const Chain& chain, VectorSide side,
                                           const std::vector<Weight>& given, const Progress& progress);

} // namespace knightfall
