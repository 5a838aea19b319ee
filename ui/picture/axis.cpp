#include "ui/picture/axis.h"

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

Axis Axis::linear(Real bottom, Real top)
{
    Axis axis = linear(top);
    if (bottom < top * Real(0.999))
        axis.m_bottom = bottom;
    return axis;
}

Axis Axis::rooted(Real top)
{
    Axis axis = linear(top);
    axis.m_isRooted = true;
    return axis;
}

Axis Axis::logarithmic(Real bottom, Real top)
{
    Axis axis;
    axis.m_topPower = std::ceil(top.log10() - 1e-9);
    axis.m_decades = std::max(static_cast<int>(axis.m_topPower - std::floor(bottom.log10() + 1e-9)), 1);
    return axis;
}

Axis Axis::covering(const Axis& other) const
{
    Axis axis;
    axis.m_bottom = std::min(m_bottom, other.m_bottom);
    axis.m_top = std::max(m_top, other.m_top);
    axis.m_isRooted = m_isRooted || other.m_isRooted;
    axis.m_topPower = std::max(m_topPower, other.m_topPower);
    if (isLogarithmic()) {
        const double bottomPower = std::min(m_topPower - m_decades, other.m_topPower - other.m_decades);
        axis.m_decades = static_cast<int>(std::ceil(axis.m_topPower - bottomPower - 1e-9));
    }
    return axis;
}

double Axis::place(Real value) const
{
    if (isLogarithmic())
        return 1 + (value.log10() - m_topPower) / m_decades;
    if (m_isRooted)
        return (value / m_top).sqrt().toDouble();
    const Real length = m_top - m_bottom;
    return (value / length).toDouble() - (m_bottom / length).toDouble();
}

Axis::Placer Axis::placer(Real unit) const
{
    if (isLogarithmic())
        return {place(unit), std::log10(2.0) / m_decades, true};
    return {place({}), place(unit) - place({}), false, m_isRooted};
}

std::vector<Real> Axis::ticks(int most) const
{
    const int gaps = std::max(most - 1, 1);
    std::vector<Real> values;
    if (isLogarithmic()) {
        const auto top = static_cast<int>(m_topPower);
        const int step = std::min(roundStep(static_cast<double>(m_decades) / gaps), m_decades);
        for (int below = m_decades / step * step; below >= 0; below -= step)
            values.push_back(powerOfTen(top - below));
        return values;
    }
    if (m_isRooted) {
        // Down from the top through 5, 2 and 1, where there is room.
        const double room = 0.8 / gaps;
        values = {m_top};
        for (int power = static_cast<int>(std::floor(m_top.log10())); place(powerOfTen(power + 1)) > room;
             --power) {
            for (const double digit : {5, 2, 1}) {
                if (const Real value = Real(digit) * powerOfTen(power);
                    place(value) >= room && place(value) <= place(values.back()) - room)
                    values.push_back(value);
            }
        }
        values.emplace_back();
        return {values.rbegin(), values.rend()};
    }

    // In this unit, the axis is from 100 to 1,000 long.
    const Real unit = powerOfTen(static_cast<int>(std::floor((m_top - m_bottom).log10())) - 2);
    const double top = (m_top / unit).toDouble() * (1 + 1e-9);
    const double bottom = (m_bottom / unit).toDouble() * (1 - 1e-9);
    const auto firstTick = [bottom](int step) { return static_cast<int>(std::ceil(bottom / step)) * step; };
    int step = roundStep((top - bottom) / (gaps + 1) * (1 + 1e-9));
    while (firstTick(step) + step > top)
        step = roundStep(step / 2.6);
    for (int value = firstTick(step); value <= top; value += step)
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
