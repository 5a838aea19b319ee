#pragma once

#include <optional>
#include <string_view>

namespace knightfall {

/// A number as a learner typed it, or as a program printed it.
struct TypedNumber {
    double value = 0;
    /// What 1 in its last digit is worth; 0 for a fraction, which is exact.
    double lastPlace = 0;
    int significantDigits = 0;

    /// Whether the number is `other`, but for the rounding of a double.
    [[nodiscard]] bool equals(double other) const;
    /// Whether the number is `other`, or `other` rounded to at least `fewestDigits` significant digits.
    [[nodiscard]] bool isRounded(double other, int fewestDigits) const;
};

/// Reads `0.125`, `0,125`, `1.25e-1`, `12.5%` or `1/8`, with a sign or without. Empty for anything else.
[[nodiscard]] std::optional<TypedNumber> readTypedNumber(std::string_view text);

} // namespace knightfall
