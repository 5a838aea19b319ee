#pragma once

#include <compare>
#include <string>

namespace knightfall {

/// A non-negative number with a double's precision and an exponent that never underflows.
///
/// A plain double reads 0 after 2,590 knight moves on 8×8. A `Real` still holds 4.39e-622 after 5,000.
class Real {
public:
    constexpr Real() = default;

    /// `value` × 2^`exponent`. `value` must not be negative; it may be infinite.
    explicit Real(double value, int exponent = 0);

    [[nodiscard]] bool isZero() const { return m_mantissa == 0; }
    [[nodiscard]] bool isInfinite() const;

    /// The nearest double, which is 0 below about 5e-324.
    [[nodiscard]] double toDouble() const;

    /// The logarithm of 0 is minus infinity.
    [[nodiscard]] double log10() const;
    [[nodiscard]] Real sqrt() const;
    /// This × 2^`power`, which never rounds.
    [[nodiscard]] Real timesTwoTo(int power) const
    {
        Real scaled = *this;
        scaled.m_exponent += m_mantissa > 0 && m_mantissa < 1 ? power : 0;
        return scaled;
    }

    /// A finite, positive number is `mantissa()` × 2^`exponent()`, with the mantissa in [0.5, 1).
    [[nodiscard]] double mantissa() const { return m_mantissa; }
    [[nodiscard]] int exponent() const { return m_exponent; }

    friend Real operator+(Real a, Real b);
    /// The difference is 0 if `b` is the larger.
    friend Real operator-(Real a, Real b);
    friend Real operator*(Real a, Real b);
    friend Real operator/(Real a, Real b);
    Real& operator+=(Real other) { return *this = *this + other; }

    friend bool operator==(Real a, Real b) = default;
    friend std::partial_ordering operator<=>(Real a, Real b);

private:
    double m_mantissa = 0;
    int m_exponent = 0;
};

/// `value` to `digits` significant digits, without trailing zeros and the same in every locale:
/// `0.0625`, `1`, `4.39407981770518e-622`. Seventeen digits lose nothing.
[[nodiscard]] std::string toText(Real value, int digits = 15);

} // namespace knightfall
