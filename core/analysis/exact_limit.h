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

/// Throws `InputError` if a long run over that many squares is too large for fractions.
void requireExactSize(std::int64_t squares);
/// How many squares a walk can start on.
[[nodiscard]] std::int64_t startsOf(const Scenario& scenario);

} // namespace knightfall
