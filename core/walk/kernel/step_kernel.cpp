#include "core/walk/kernel/step_kernel.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>
#include <limits>

// Highway compiles what lies between HWY_BEFORE_NAMESPACE and HWY_AFTER_NAMESPACE once for each instruction
// set, by including this file again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/walk/kernel/step_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace knightfall::kernel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using FullVector = hn::ScalableTag<double>;
using Single = hn::CappedTag<double, 1>;

constexpr std::size_t cellsPerCacheLine = 64 / sizeof(double);

/// A store across two cache lines costs twice, so the loops begin their vectors at aligned cells.
bool startsVector(const double* cell)
{
    return reinterpret_cast<std::uintptr_t>(cell) % (hn::Lanes(FullVector()) * sizeof(double)) == 0;
}

template <std::size_t Count>
using Sources = std::array<const double*, Count>;

template <std::size_t Count, typename Tag>
HWY_INLINE void gatherAt(Tag tag, const Sources<Count>& in, double* out, std::size_t i)
{
    // In the order of slideKnight(), so that both give the same bits.
    const auto pair = [&](std::size_t a, std::size_t b)
                          HWY_ATTR { return hn::Add(hn::LoadU(tag, in[a] + i), hn::LoadU(tag, in[b] + i)); };
    if constexpr (Count == 8)
        hn::StoreU(hn::Add(hn::Add(pair(0, 6), pair(1, 7)), hn::Add(pair(2, 4), pair(3, 5))), tag, out + i);
    else
        hn::StoreU(hn::Add(pair(0, 2), pair(1, 3)), tag, out + i);
}

/// The vector that starts `count` cells after `first`, of which `second` is the next. `count` is at most the
/// length of a vector, and `rotation` turns one by that many cells.
template <typename Vector, typename Rotation>
HWY_INLINE Vector cellsLater(Vector first, Vector second, std::size_t count, Rotation rotation)
{
#if HWY_TARGET != HWY_SCALAR
    // Half a vector takes one instruction, and the lookup takes two.
    if (2 * count == hn::Lanes(FullVector()))
        return hn::ConcatLowerUpper(FullVector(), second, first);
#endif
    return hn::TableLookupLanes(hn::IfThenElse(hn::FirstN(FullVector(), count), second, first), rotation);
}

auto rotationBy(std::size_t count)
{
    std::array<std::int64_t, hn::MaxLanes(FullVector())> places{};
    for (std::size_t lane = 0; lane < hn::Lanes(FullVector()); ++lane)
        places[lane] = static_cast<std::int64_t>((lane + count) % hn::Lanes(FullVector()));
    return hn::SetTableIndices(FullVector(), places.data());
}

/// A knight's sources are, in each of four rows, two cells that lie `Gap` or twice that apart: 1 if the
/// layout is halved, and otherwise 2. So sum the rows in pairs and take the second cells from those sums:
/// four loads and five additions, not eight and seven. Fills from `i` for as far as whole vectors go, and
/// returns where it stopped.
template <std::size_t Gap>
std::size_t slideKnight(const Sources<8>& in, std::span<double> out, std::size_t i)
{
    const FullVector tag;
    const std::size_t lanes = hn::Lanes(tag);
    if (in[1] != in[0] + Gap || in[7] != in[6] + Gap || in[3] != in[2] + 2 * Gap ||
        in[5] != in[4] + 2 * Gap || lanes < 2 * Gap)
        return i;
    const auto [far1, far2, near1, near2] = std::array{in[0], in[6], in[2], in[4]};
    double* const target = out.data();
    const auto byGap = rotationBy(Gap);
    const auto byTwoGaps = rotationBy(2 * Gap);
    auto farSum = hn::Add(hn::LoadU(tag, far1 + i), hn::LoadU(tag, far2 + i));
    auto nearSum = hn::Add(hn::LoadU(tag, near1 + i), hn::LoadU(tag, near2 + i));
    for (; i + lanes <= out.size(); i += lanes) {
        // The nearest cache holds neither the last row nor the target yet, and the processor does not look
        // past a page. With vectors narrower than a cache line, prefetching costs more than it gains.
        if (lanes >= cellsPerCacheLine) {
            hwy::Prefetch(far2 + i + overread);
            hwy::Prefetch(target + i + overread);
        }
        const auto nextFar = hn::Add(hn::LoadU(tag, far1 + i + lanes), hn::LoadU(tag, far2 + i + lanes));
        const auto nextNear = hn::Add(hn::LoadU(tag, near1 + i + lanes), hn::LoadU(tag, near2 + i + lanes));
        const auto secondFar = cellsLater(farSum, nextFar, Gap, byGap);
        const auto secondNear = cellsLater(nearSum, nextNear, 2 * Gap, byTwoGaps);
        hn::StoreU(hn::Add(hn::Add(farSum, secondFar), hn::Add(nearSum, secondNear)), tag, target + i);
        farSum = nextFar;
        nearSum = nextNear;
    }
    return i;
}

template <std::size_t Count>
void gatherFrom(const double* in, std::span<double> out, const std::ptrdiff_t* distances)
{
    Sources<Count> sources{};
    for (std::size_t d = 0; d < Count; ++d)
        sources[d] = in + distances[d];
    const std::size_t lanes = hn::Lanes(FullVector());
    std::size_t i = 0;
    for (; i < out.size() && !startsVector(&out[i]); ++i)
        gatherAt(Single(), sources, out.data(), i);
    if constexpr (Count == 8)
        i = slideKnight<2>(sources, out, slideKnight<1>(sources, out, i));
    for (; i + lanes <= out.size(); i += lanes)
        gatherAt(FullVector(), sources, out.data(), i);
    for (; i < out.size(); ++i)
        gatherAt(Single(), sources, out.data(), i);
}

void gatherLanes(const double* in, std::span<double> out, std::span<const std::ptrdiff_t> distances)
{
    if (distances.size() == 8)
        gatherFrom<8>(in, out, distances.data());
    else
        gatherFrom<4>(in, out, distances.data());
}

/// Fills four vectors at a time from `i`, so that their additions overlap. Returns where it stopped.
std::size_t gatherFourVectors(const double* in, std::span<double> out,
                              std::span<const std::ptrdiff_t> distances, const double* factors, std::size_t i)
{
    const FullVector tag;
    const std::size_t lanes = hn::Lanes(tag);
    for (; i + 4 * lanes <= out.size(); i += 4 * lanes) {
        auto first = hn::Zero(tag);
        auto second = first;
        auto third = first;
        auto fourth = first;
        for (std::size_t move = 0; move < distances.size(); ++move) {
            const double* source = in + i + distances[move];
            const auto factor = hn::Set(tag, factors[move]);
            first = hn::Add(first, hn::Mul(factor, hn::LoadU(tag, source)));
            second = hn::Add(second, hn::Mul(factor, hn::LoadU(tag, source + lanes)));
            third = hn::Add(third, hn::Mul(factor, hn::LoadU(tag, source + 2 * lanes)));
            fourth = hn::Add(fourth, hn::Mul(factor, hn::LoadU(tag, source + 3 * lanes)));
        }
        hn::StoreU(first, tag, &out[i]);
        hn::StoreU(second, tag, &out[i + lanes]);
        hn::StoreU(third, tag, &out[i + 2 * lanes]);
        hn::StoreU(fourth, tag, &out[i + 3 * lanes]);
    }
    return i;
}

void gatherWeightedLanes(const double* in, std::span<double> out, std::span<const std::ptrdiff_t> distances,
                         std::span<const double> factors)
{
    const auto gatherOne = [&](std::size_t i) {
        double sum = 0;
        for (std::size_t move = 0; move < distances.size(); ++move)
            sum += factors[move] * (in + i)[distances[move]];
        out[i] = sum;
    };
    std::size_t i = 0;
    for (; i < out.size() && !startsVector(&out[i]); ++i)
        gatherOne(i);
    for (i = gatherFourVectors(in, out, distances, factors.data(), i); i < out.size(); ++i)
        gatherOne(i);
}

/// Fills from `i` for as far as whole vectors of `tag` go, and returns where it stopped.
template <typename Tag>
std::size_t gatherResiduesFrom(Tag tag, const std::uint64_t* in, std::span<std::uint64_t> out,
                               std::span<const std::ptrdiff_t> distances, std::uint64_t modulus,
                               std::size_t i)
{
    for (; i + hn::Lanes(tag) <= out.size(); i += hn::Lanes(tag)) {
        auto sum = hn::Zero(tag);
        for (const std::ptrdiff_t distance : distances) {
            sum = hn::Add(sum, hn::LoadU(tag, in + i + distance));
            // Below the modulus, the difference wraps round to a larger number.
            sum = hn::Min(sum, hn::Sub(sum, hn::Set(tag, modulus)));
        }
        hn::StoreU(sum, tag, &out[i]);
    }
    return i;
}

void gatherResiduesLanes(const std::uint64_t* in, std::span<std::uint64_t> out,
                         std::span<const std::ptrdiff_t> distances, std::uint64_t modulus)
{
    const std::size_t rest =
        gatherResiduesFrom(hn::ScalableTag<std::uint64_t>(), in, out, distances, modulus, 0);
    gatherResiduesFrom(hn::CappedTag<std::uint64_t, 1>(), in, out, distances, modulus, rest);
}

void scaleLanes(std::span<double> values, double factor, double floor)
{
    const FullVector tag;
    std::size_t i = 0;
    for (; i + hn::Lanes(tag) <= values.size(); i += hn::Lanes(tag)) {
        const auto value = hn::LoadU(tag, &values[i]);
        const auto kept = hn::IfThenZeroElse(hn::Lt(value, hn::Set(tag, floor)), value);
        hn::StoreU(hn::Mul(kept, hn::Set(tag, factor)), tag, &values[i]);
    }
    for (; i < values.size(); ++i)
        values[i] = values[i] < floor ? 0 : values[i] * factor;
}

double peakLanes(std::span<const double> values)
{
    const FullVector tag;
    auto peaks = hn::Zero(tag);
    std::size_t i = 0;
    for (; i + hn::Lanes(tag) <= values.size(); i += hn::Lanes(tag))
        peaks = hn::Max(peaks, hn::LoadU(tag, &values[i]));
    double largest = hn::GetLane(hn::MaxOfLanes(tag, peaks));
    for (; i < values.size(); ++i)
        largest = std::max(largest, values[i]);
    return largest;
}

double leastPositiveLanes(std::span<const double> values)
{
    const FullVector tag;
    auto smallest = hn::Set(tag, std::numeric_limits<double>::infinity());
    std::size_t i = 0;
    for (; i + hn::Lanes(tag) <= values.size(); i += hn::Lanes(tag)) {
        const auto value = hn::LoadU(tag, &values[i]);
        smallest = hn::IfThenElse(hn::Gt(value, hn::Zero(tag)), hn::Min(smallest, value), smallest);
    }
    double least = hn::GetLane(hn::MinOfLanes(tag, smallest));
    for (; i < values.size(); ++i)
        least = values[i] > 0 ? std::min(least, values[i]) : least;
    return least;
}

} // namespace knightfall::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knightfall::kernel {

HWY_EXPORT(gatherLanes);
HWY_EXPORT(gatherWeightedLanes);
HWY_EXPORT(gatherResiduesLanes);
HWY_EXPORT(leastPositiveLanes);
HWY_EXPORT(scaleLanes);
HWY_EXPORT(peakLanes);

void gather(const double* in, std::span<double> out, std::span<const std::ptrdiff_t> distances)
{
    HWY_DYNAMIC_DISPATCH(gatherLanes)(in, out, distances);
}

void gatherWeighted(const double* in, std::span<double> out, std::span<const std::ptrdiff_t> distances,
                    std::span<const double> factors)
{
    HWY_DYNAMIC_DISPATCH(gatherWeightedLanes)(in, out, distances, factors);
}

void gatherResidues(const std::uint64_t* in, std::span<std::uint64_t> out,
                    std::span<const std::ptrdiff_t> distances, std::uint64_t modulus)
{
    HWY_DYNAMIC_DISPATCH(gatherResiduesLanes)(in, out, distances, modulus);
}

double leastPositive(std::span<const double> values)
{
    return HWY_DYNAMIC_DISPATCH(leastPositiveLanes)(values);
}

void scale(std::span<double> values, double factor, double floor)
{
    HWY_DYNAMIC_DISPATCH(scaleLanes)(values, factor, floor);
}

double peak(std::span<const double> values)
{
    return HWY_DYNAMIC_DISPATCH(peakLanes)(values);
}

double sum(std::span<const double> values)
{
    constexpr std::size_t block = 256;
    if (values.size() > block) {
        const std::size_t half = values.size() / 2;
        return sum(values.first(half)) + sum(values.subspan(half));
    }
    // The order of additions must not follow the vector width, so there are always eight running sums.
    std::array<double, 8> sums{};
    std::size_t i = 0;
    for (; i + sums.size() <= values.size(); i += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += values[i + lane];
    }
    double rest = 0;
    for (; i < values.size(); ++i)
        rest += values[i];
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7])) + rest;
}

} // namespace knightfall::kernel
#endif
