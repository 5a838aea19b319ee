#pragma once

#include <knightfall/simulation.h>

#include <cmath>

namespace knightfall {

/// 95% of the normal curve lies within this many standard deviations.
inline constexpr double confidentDeviations = 1.959963984540054;

/// The share of `count` among `walks`, with its Wilson interval.
[[nodiscard]] inline Estimate estimateOf(std::int64_t count, std::int64_t walks)
{
    constexpr double z = confidentDeviations;
    const auto n = static_cast<double>(walks);
    const double share = static_cast<double>(count) / n;
    const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double radius = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    const double low = count == 0 ? 0 : centre - radius;
    const double high = count == walks ? 1 : centre + radius;
    return {share, low, high};
}

} // namespace knightfall
