#pragma once

// The long run by the textbook: dense elimination in fractions, and powers of the matrix.

#include "tests/support/plain_model.h"

#include <optional>

namespace knightfall::testing {

struct PlainLongRun {
    /// Empty where they are infinite.
    std::map<Square, std::optional<mpq_class>> visits{};
    std::optional<mpq_class> expectedMoves{};
    std::optional<mpq_class> variance{};
    std::map<Square, mpq_class> endings{};
    mpq_class reached = 0;
    mpq_class lost = 0;
    /// These two are good to 1e-10.
    std::map<Square, double> shares{};
    double decayRate = 0;
};

/// For boards of a few dozen squares.
[[nodiscard]] PlainLongRun plainLongRun(const Scenario& scenario);

} // namespace knightfall::testing
