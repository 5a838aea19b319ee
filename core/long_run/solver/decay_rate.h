#pragma once

#include "core/long_run/chain.h"

namespace knightfall {

/// The largest eigenvalue of a move in the chain. Throws `InputError` if that would take too much memory.
[[nodiscard]] double decayRate(const Chain& chain, const Progress& progress);

} // namespace knightfall
