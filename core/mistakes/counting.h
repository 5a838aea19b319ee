#pragma once

// Mistakes in a count that is wanted modulo `judgesModulus`.

#include "core/mistakes/diagnosis.h"

#include <optional>

namespace knightfall {

/// Whether the answer is the count itself, in 32 bits or more, or the count less only some multiples of the
/// modulus.
[[nodiscard]] bool isUnreduced(const TriedCase& attempt);

/// Empty unless the answers leave no other explanation.
[[nodiscard]] std::optional<Mistake> mistakeInCounts(std::span<const TriedCase> attempts);

} // namespace knightfall
