#pragma once

// The limits within which fractions are worked out. They are the same for the window and for exports.

#include "core/scenario/rules.h"

#include <gmpxx.h>

namespace knightfall {

enum class Fractions {
    /// Only where they take little time, to stand beside a decimal.
    Unasked,
    /// Up to the limits for exact answers.
    Asked,
};

/// The last move that gets exact layers. The scenario's own number of moves plays no part.
[[nodiscard]] int lastExactMove(const Scenario& scenario, Fractions fractions);

/// What each move multiplies the denominator by: a multiple of every square's total weight.
[[nodiscard]] mpz_class denominatorPerMove(const Scenario& scenario, const Rules& rules);

/// As `exactMoveLimit()`, for a pass over every square of the board.
[[nodiscard]] int exactSurvivalLimit(const Scenario& scenario);

/// The last move at which a picture shows paths modulo a number. Residues do not grow, so only the squares in
/// reach set a limit.
[[nodiscard]] int lastPicturedResidueMove(const Scenario& scenario);

/// Throws `InputError` if the scenario is not valid, or has more than `exactMoveLimit()` moves.
void requireExactLimit(const Scenario& scenario);
/// Throws `InputError` if a long run over that many squares is too large for fractions.
void requireExactSize(std::int64_t squares);
/// How many squares a walk can start on.
[[nodiscard]] std::int64_t countOfPossibleStarts(const Scenario& scenario);

} // namespace knightfall
