#pragma once

#include <knightfall/real.h>

#include <optional>
#include <string>
#include <string_view>

namespace knightfall {

/// A positive number rounded to some significant digits: d.ddd × 10^`exponent`.
struct Decimal {
    /// As many as were asked for, trailing zeros included.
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

/// Reads a number such as `-1.25e3` in any locale; empty unless that is all of `text`, and a double can hold
/// it. `std::from_chars` would do, but libc++ has it for doubles only from version 20.
[[nodiscard]] std::optional<double> readDouble(std::string_view text);

} // namespace knightfall
