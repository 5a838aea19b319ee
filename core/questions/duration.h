#pragma once

// How the number of moves until a walk ends is spread. Each function takes a cache that is set to the
// scenario.

#include "core/long_run/long_run_cache.h"
#include "core/numbers/amount.h"

#include <optional>

namespace knightfall {

/// Every walk must end. Throws `InputError` if the variance is so small beside the mean that it needs
/// fractions, and the board is too large for those.
[[nodiscard]] Amount varianceOfDuration(LongRunCache& cache, bool withFraction, const Progress& progress);

/// The first move by which at least half of the walks have ended, if there is one. Throws `InputError` if it
/// is past the limit on moves, which the long run usually tells before any is made, or if it hangs on a tie
/// that is past the limit for exact answers.
[[nodiscard]] std::optional<int> medianDuration(LongRunCache& cache, const Progress& progress);

} // namespace knightfall
