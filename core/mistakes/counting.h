#pragma once

// Mistakes in a count that is wanted modulo `judgesModulus`.

#include "core/mistakes/diagnosis.h"

#include <optional>

namespace knightfall {

/// Whether the answer is the count of paths, apart from multiples of the modulus, multiples of 2^32, or the
/// rounding of a double.
[[nodiscard]] bool isUnreduced(const TriedCase& attempt);

/// Empty unless the answers leave no other explanation.
[[nodiscard]] std::optional<Mistake> mistakeInCounts(std::span<const TriedCase> attempts);

} // namespace knightfall
