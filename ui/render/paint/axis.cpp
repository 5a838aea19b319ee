#include "ui/render/paint/axis.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace knightfall {
namespace {

Real powerOfTen(int power)
{
    if (std::abs(power) < 300)
        return Real(std::pow(10.0, power));
    const long double bits = power * (std::numbers::ln10_v<long double> / std::numbers::ln2_v<long double>);
    const long double whole = std::floor(bits);
    return Real(static_cast<double>(std::exp2(bits - whole)), static_cast<int>(whole));
}

} // namespace

Axis Axis::linear(Real top)
{
    Axis axis;
    if (!top.isZero())
        axis.m_top = top;
    return axis;
}

Axis Axis::logarithmic(Real bottom, Real top)
{
    Axis axis;
    axis.m_topPower = static_cast<int>(std::ceil(top.log10() - 1e-9));
    axis.m_decades = std::max(axis.m_topPower - static_cast<int>(std::floor(bottom.log10() + 1e-9)), 1);
    return axis;
}

double Axis::place(Real value) const
{
    return isLogarithmic() ? 1 + (value.log10() - m_topPower) / m_decades : (value / m_top).toDouble();
}

Axis::Placer Axis::placer(Real unit) const
{
    if (isLogarithmic())
        return {place(unit), std::log10(2.0) / m_decades, true};
    return {0, place(unit), false};
}

std::vector<Real> Axis::ticks(int most) const
{
    const int gaps = std::max(most - 1, 1);
    std::vector<Real> values;
    if (isLogarithmic()) {
        int step = roundStep(static_cast<double>(m_decades) / gaps);
        step = std::min(step, m_decades);
        for (int below = m_decades / step * step; below >= 0; below -= step)
            values.push_back(powerOfTen(m_topPower - below));
        return values;
    }
    const Real unit = powerOfTen(static_cast<int>(std::floor(m_top.log10())) - 2);
    const double top = (m_top / unit).toDouble() * (1 + 1e-9);
    int step = roundStep(top / (gaps + 1) * (1 + 1e-9));
    while (step > top)
        step = roundStep(step / 2.6);
    for (int value = 0; value <= top; value += step)
        values.push_back(Real(value) * unit);
    return values;
}

int roundStep(double least)
{
    for (int decade = 1;; decade *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (factor * decade >= least)
                return factor * decade;
        }
    }
}

} // namespace knightfall
