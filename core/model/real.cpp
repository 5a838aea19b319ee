#include <knightfall/real.h>

#include <cmath>
#include <numbers>

namespace knightfall {

Real::Real(double value, int exponent) : m_mantissa(value)
{
    if (value != 0 && std::isfinite(value)) {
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
    return Real(a.m_mantissa + std::ldexp(b.m_mantissa, b.m_exponent - a.m_exponent), a.m_exponent);
}

Real operator-(Real a, Real b)
{
    if (a <= b)
        return {};
    if (b.isZero() || a.isInfinite())
        return a;
    return Real(a.m_mantissa - std::ldexp(b.m_mantissa, b.m_exponent - a.m_exponent), a.m_exponent);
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
