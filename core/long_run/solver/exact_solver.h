#pragma once

#include "core/long_run/chain.h"

#include <knightfall/progress.h>

#include <gmpxx.h>

namespace knightfall {

/// `solveChain()` in fractions.
[[nodiscard]] std::vector<mpq_class> solveChainExactly(const Chain& chain, VectorSide side,
                                                       const std::vector<Weight>& given,
                                                       const Progress& progress);

} // namespace knightfall
