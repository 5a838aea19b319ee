#pragma once

#include <knightfall/real.h>

#include <gmpxx.h>

#include <optional>
#include <string>
#include <string_view>

namespace knightfall {

/// A positive number rounded to some significant digits: d.ddd × 10^`exponent`.
struct Decimal {
    /// As many digits as were asked for, trailing zeros included.
    std::string digits;
    int exponent = 0;

    /// `value` must be finite and above 0.
    [[nodiscard]] static Decimal of(Real value, int digits);

    [[nodiscard]] Decimal withoutTrailingZeros() const;
    /// `0.0625`
    [[nodiscard]] std::string fixed() const;
    /// `6.25e-2`
    [[nodiscard]] std::string scientific() const;
};

/// `text` without blanks around it. The result points into `text`, even when it is empty.
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// Whether `text` is one or more of 0 to 9, and nothing else.
[[nodiscard]] bool isDigits(std::string_view text);

/// A number as it was written.
struct Numeral {
    mpq_class value;
    /// The power of ten of its last digit. A fraction has none.
    std::optional<int> lastPlace{};
    int significantDigits = 0;
};

/// The one reader of numbers: `3`, `-0.6`, `.6` or `6e-1`, exactly and in any locale. Empty unless that is
/// all of `text`, but for blanks around it. It is not `std::from_chars` alone, which rounds, and which libc++
/// has for doubles only from version 20.
[[nodiscard]] std::optional<Numeral> readDecimal(std::string_view text);

/// Reads a decimal as `readDecimal()` does, a percentage such as `60%`, or a fraction such as `2/3`.
[[nodiscard]] std::optional<Numeral> readRatio(std::string_view text);

/// Empty if `value` is too large for a double, or so small that it would become 0.
[[nodiscard]] std::optional<double> nearestDouble(const mpq_class& value);

} // namespace knightfall
