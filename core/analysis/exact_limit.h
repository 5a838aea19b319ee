#pragma once

#include "core/model/rules.h"

#include <gmpxx.h>

namespace knightfall {

/// What each move multiplies the denominator by: a multiple of every square's total weight.
[[nodiscard]] mpz_class denominatorPerMove(const Scenario& scenario, const Rules& rules);

/// As `exactMoveLimit()`, for a pass over every square of the board.
[[nodiscard]] int exactSurvivalLimit(const Scenario& scenario);

/// Throws `InputError` if the scenario is not valid, or has more than `exactMoveLimit()` moves.
void requireExactLimit(const Scenario& scenario);

} // namespace knightfall
