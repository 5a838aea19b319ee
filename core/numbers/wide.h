#pragma once

#include <knightfall/real.h>

#include <climits>

namespace knightfall {

/// A finite, non-negative number with the range of a `Real`, for inner loops. Its exponent moves in steps of
/// 256 bits, so most sums are one plain addition.
class Wide {
public:
    Wide() = default;
    explicit Wide(Real value)
        : Wide(settled(Real(value.mantissa(), value.exponent() & 255).toDouble(), value.exponent() >> 8))
    {
    }
    explicit Wide(double value)
        : Wide(value >= 0x1p-256 && value < 0x1p256 ? settled(value, 0) : Wide(Real(value)))
    {
    }

    [[nodiscard]] bool isZero() const { return m_value == 0; }
    [[nodiscard]] Real toReal() const { return isZero() ? Real() : Real(m_value, m_level * 256); }

    /// The nearest double, which may be 0 or infinite.
    friend double toDouble(Wide number)
    {
        return number.m_level == 0 ? number.m_value : number.toReal().toDouble();
    }

    friend Wide operator+(Wide a, Wide b)
    {
        if (a.m_level == b.m_level)
            return settled(a.m_value + b.m_value, a.m_level);
        const Wide larger = a.m_level > b.m_level ? a : b;
        const Wide smaller = a.m_level > b.m_level ? b : a;
        return larger.m_level - smaller.m_level > 1
                   ? larger
                   : settled(larger.m_value + smaller.m_value * 0x1p-256, larger.m_level);
    }
    friend Wide operator*(Wide a, Wide b) { return settled(a.m_value * b.m_value, a.m_level + b.m_level); }
    /// `b` must not be 0.
    friend Wide operator/(Wide a, Wide b) { return settled(a.m_value / b.m_value, a.m_level - b.m_level); }
    Wide& operator+=(Wide other) { return *this = *this + other; }

    friend bool operator==(Wide a, Wide b) = default;
    friend bool operator<(Wide a, Wide b)
    {
        return a.m_level == b.m_level ? a.m_value < b.m_value : a.m_level < b.m_level;
    }

private:
    static constexpr int levelOfZero = INT_MIN / 4;

    Wide(double value, int level) : m_value(value), m_level(level) {}

    /// Brings `value` into the range of `m_value`. It must not be more than one level outside that range.
    static Wide settled(double value, int level)
    {
        if (value >= 0x1p128)
            return {value * 0x1p-256, level + 1};
        if (value >= 0x1p-128)
            return {value, level};
        return value == 0 ? Wide() : Wide(value * 0x1p256, level - 1);
    }

    /// The number is `m_value` × 2^(256 × `m_level`), with `m_value` from 2^−128 up to 2^128.
    double m_value = 0;
    int m_level = levelOfZero;
};

// These overloads let a template work in either `Wide` or `double`.
[[nodiscard]] inline Real toReal(Wide number)
{
    return number.toReal();
}

[[nodiscard]] inline double toDouble(double number)
{
    return number;
}

[[nodiscard]] inline Real toReal(double number)
{
    return Real(number);
}

} // namespace knightfall
