#include <knightfall/real.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace knightfall {
namespace {

// Sums work on a double's bits directly. Every move adds up a few totals, so on a small board frexp() and
// ldexp() would take a fifth of a walk's time.
constexpr int fractionBits = 52;
constexpr int exponentOfOne = 1023;

/// The mantissa of `small` in the units of `large`; 0 if `small` is far too little to change `large`.
double alignedTo(Real large, Real small)
{
    const int below = large.exponent() - small.exponent();
    return below > 100
               ? 0
               : small.mantissa() *
                     std::bit_cast<double>(static_cast<std::uint64_t>(exponentOfOne - below) << fractionBits);
}

} // namespace

Real::Real(double value, int exponent) : m_mantissa(value)
{
    const auto bits = std::bit_cast<std::uint64_t>(value);
    if (const std::uint64_t stored = bits >> fractionBits; stored > 0 && stored <= 2 * exponentOfOne) {
        constexpr std::uint64_t exponentOfHalf = exponentOfOne - 1;
        m_mantissa = std::bit_cast<double>(bits + ((exponentOfHalf - stored) << fractionBits));
        m_exponent = exponent + static_cast<int>(stored) - static_cast<int>(exponentOfHalf);
    } else if (value != 0 && std::isfinite(value)) {
        m_mantissa = std::frexp(value, &m_exponent);
        m_exponent += exponent;
    }
}

bool Real::isInfinite() const
{
    return std::isinf(m_mantissa);
}

double Real::toDouble() const
{
    return std::ldexp(m_mantissa, m_exponent);
}

double Real::log10() const
{
    // Near 1 the two terms below would cancel.
    if (std::abs(m_exponent) < 1000)
        return std::log10(toDouble());
    return std::log10(m_mantissa) + m_exponent * (std::numbers::ln2 / std::numbers::ln10);
}

Real Real::sqrt() const
{
    const int odd = m_exponent & 1;
    return Real(std::sqrt(std::ldexp(m_mantissa, odd)), (m_exponent - odd) / 2);
}

Real operator+(Real a, Real b)
{
    if (a < b)
        std::swap(a, b);
    if (b.isZero() || a.isInfinite())
        return a;
    return Real(a.m_mantissa + alignedTo(a, b), a.m_exponent);
}

Real operator-(Real a, Real b)
{
    if (a <= b)
        return {};
    if (b.isZero() || a.isInfinite())
        return a;
    return Real(a.m_mantissa - alignedTo(a, b), a.m_exponent);
}

Real operator*(Real a, Real b)
{
    return Real(a.m_mantissa * b.m_mantissa, a.m_exponent + b.m_exponent);
}

Real operator/(Real a, Real b)
{
    return Real(a.m_mantissa / b.m_mantissa, a.m_exponent - b.m_exponent);
}

std::partial_ordering operator<=>(Real a, Real b)
{
    if (a.isZero() || b.isZero() || a.isInfinite() || b.isInfinite() || a.m_exponent == b.m_exponent)
        return a.m_mantissa <=> b.m_mantissa;
    return a.m_exponent <=> b.m_exponent;
}

} // namespace knightfall
