#pragma once

// The loops over whole layers. Each runs in the widest vector instructions that the processor has, and
// gives the same bits in all of them.

#include <cstddef>
#include <cstdint>
#include <span>

namespace knightfall::kernel {

/// `gather()` may read or prefetch this many cells past the last that it needs, of `in` and of `out`.
inline constexpr std::ptrdiff_t overread = 256;

/// `out[i]` = the sum of `in[i + d]` over the four or eight `distances`. The arrays must not overlap.
void gather(const double* in, std::span<double> out, std::span<const std::ptrdiff_t> distances);

/// `out[i]` = the sum of `in[i + d]` × its factor, over any number of `distances`.
void gatherWeighted(const double* in, std::span<double> out, std::span<const std::ptrdiff_t> distances,
                    std::span<const double> factors);

/// `out[i]` = the sum of `in[i + d]` over any number of `distances`, modulo a number below 2^63.
void gatherResidues(const std::uint64_t* in, std::span<std::uint64_t> out,
                    std::span<const std::ptrdiff_t> distances, std::uint64_t modulus);

/// Multiplies every value by `factor`, but sets those below `floor` to 0.
void scale(std::span<double> values, double factor, double floor);

/// The largest value, or 0 if there is none.
[[nodiscard]] double peak(std::span<const double> values);

/// The smallest value above 0, or infinity if there is none.
[[nodiscard]] double leastPositive(std::span<const double> values);

/// A pairwise sum, whose error grows with the logarithm of the count only.
[[nodiscard]] double sum(std::span<const double> values);

} // namespace knightfall::kernel
