#pragma once

#include <knightfall/real.h>

#include <cmath>
#include <vector>

namespace knightfall {

/// Places values along a line, from 0 to 1, and finds round values to mark on it.
class Axis {
public:
    /// From 0 to `top`, or to 1 if that is 0.
    [[nodiscard]] static Axis linear(Real top);
    /// From `bottom` to `top`; from 0 if they are nearly the same.
    [[nodiscard]] static Axis linear(Real bottom, Real top);
    /// From 0 to `top`, by the square root, so that small values stay apart.
    [[nodiscard]] static Axis rooted(Real top);
    /// From the power of ten at or below `bottom` to the one at or above `top`. Both must be above 0.
    [[nodiscard]] static Axis logarithmic(Real bottom, Real top);

    [[nodiscard]] bool isLogarithmic() const { return m_decades > 0; }
    [[nodiscard]] bool isRooted() const { return m_isRooted; }

    /// The shortest axis that covers this one and `other`, which must be logarithmic if this is.
    [[nodiscard]] Axis covering(const Axis& other) const;

    /// 0 at the bottom and 1 at the top, and not clamped. On a logarithmic axis, the value 0 is at −∞.
    [[nodiscard]] double place(Real value) const;

    /// `place(share × unit)` as a quick function of the share, for a whole board of them.
    struct Placer {
        double offset = 0;
        double slope = 1;
        bool logarithmic = false;
        bool rooted = false;

        [[nodiscard]] double operator()(double share) const
        {
            if (logarithmic)
                return offset + slope * std::log2(share);
            return offset + slope * (rooted ? std::sqrt(share) : share);
        }
    };
    [[nodiscard]] Placer placer(Real unit) const;

    /// About `most` round values in rising order, and at least two. A rooted axis has its top among them.
    [[nodiscard]] std::vector<Real> ticks(int most) const;

private:
    Real m_bottom;
    Real m_top{1.0};
    /// Of a logarithmic axis: the logarithm of its top, and its length in powers of ten.
    double m_topPower = 0;
    int m_decades = 0;
    bool m_isRooted = false;
};

/// The smallest of 1, 2, 5, 10, 20, … that is at least `least`.
[[nodiscard]] int roundStep(double least);

} // namespace knightfall
