#pragma once

// Mistakes in a count that is wanted modulo `judgesModulus`.

#include <gmpxx.h>

#include <optional>
#include <span>

namespace knightfall {

/// What a solution made of one case.
struct CountAttempt {
    /// Before the modulus is taken.
    mpz_class paths;
    /// NaN if it gave no number.
    double got = 0;

    [[nodiscard]] double expected() const;
    [[nodiscard]] bool isRight() const { return got == expected(); }
};

enum class CountMistake { NoModulus, Overflow };

/// Empty unless the answers leave no other explanation.
[[nodiscard]] std::optional<CountMistake> mistakeInCounts(std::span<const CountAttempt> attempts);

} // namespace knightfall
