#pragma once

// Numbers as people read them. None rounds to 0 or to 100% unless it is exactly that.

#include <knightfall/real.h>

#include <QString>

#include <string_view>

namespace knightfall {

/// A probability, and whether it is exactly 1, which its double cannot always tell.
struct Chance {
    Real value;
    bool certain = false;
};

/// `35.57%`, `> 99.99%`, or below 0.01% the probability itself: `4.357e-6`. `digits` are significant ones.
[[nodiscard]] QString percentText(Chance chance, int digits);

/// `0.3557`, `> 0.9999`, `4.357e-6`.
[[nodiscard]] QString decimalText(Chance chance, int digits);

/// A number that is no probability: `5.418`, `1,204`, `1.2e45`, `∞`.
[[nodiscard]] QString numberText(Real number, int digits);

/// `1,000,000`
[[nodiscard]] QString countText(std::int64_t count);

/// `1 move`, `20 moves`
[[nodiscard]] QString countText(std::int64_t count, const QString& noun);

/// A whole number as it is, or if it has more than `length` digits, to `digits` significant ones: `1.238e27`.
[[nodiscard]] QString longCountText(const QString& count, int digits, int length);

/// Each run of more than `length` digits loses its middle: `582712…401/163840…384`.
[[nodiscard]] QString shortened(const QString& number, int length);

[[nodiscard]] inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace knightfall
