#include "core/kernel/step_kernel.h"

#include <algorithm>
#include <array>

// Highway compiles what lies between HWY_BEFORE_NAMESPACE and HWY_AFTER_NAMESPACE once for each instruction
// set, by including this file again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernel/step_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace knightfall::kernel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Wide = hn::ScalableTag<double>;
using Single = hn::CappedTag<double, 1>;

template <std::size_t Count, typename Tag>
HWY_INLINE void gatherAt(Tag tag, const std::array<const double*, Count>& in, double* out, std::size_t i)
{
    auto total = hn::Add(hn::Add(hn::LoadU(tag, in[0] + i), hn::LoadU(tag, in[1] + i)),
                         hn::Add(hn::LoadU(tag, in[2] + i), hn::LoadU(tag, in[3] + i)));
    if constexpr (Count == 8) {
        total = hn::Add(total, hn::Add(hn::Add(hn::LoadU(tag, in[4] + i), hn::LoadU(tag, in[5] + i)),
                                       hn::Add(hn::LoadU(tag, in[6] + i), hn::LoadU(tag, in[7] + i))));
    }
    hn::StoreU(total, tag, out + i);
}

template <std::size_t Count>
void gatherFrom(const double* in, double* out, std::size_t size, const std::ptrdiff_t* distances)
{
    std::array<const double*, Count> shifted{};
    for (std::size_t d = 0; d < Count; ++d)
        shifted[d] = in + distances[d];
    const std::size_t lanes = hn::Lanes(Wide());
    std::size_t i = 0;
    // A store across two cache lines costs twice.
    for (; i < size && reinterpret_cast<std::uintptr_t>(out + i) % (lanes * sizeof(double)) != 0; ++i)
        gatherAt(Single(), shifted, out, i);
    for (; i + lanes <= size; i += lanes)
        gatherAt(Wide(), shifted, out, i);
    for (; i < size; ++i)
        gatherAt(Single(), shifted, out, i);
}

void gatherLanes(const double* in, std::span<double> out, std::span<const std::ptrdiff_t> distances)
{
    if (distances.size() == 8)
        gatherFrom<8>(in, out.data(), out.size(), distances.data());
    else
        gatherFrom<4>(in, out.data(), out.size(), distances.data());
}

void scaleLanes(std::span<double> values, double factor, double floor)
{
    const Wide tag;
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
    const Wide tag;
    auto peaks = hn::Zero(tag);
    std::size_t i = 0;
    for (; i + hn::Lanes(tag) <= values.size(); i += hn::Lanes(tag))
        peaks = hn::Max(peaks, hn::LoadU(tag, &values[i]));
    double largest = hn::GetLane(hn::MaxOfLanes(tag, peaks));
    for (; i < values.size(); ++i)
        largest = std::max(largest, values[i]);
    return largest;
}

} // namespace knightfall::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knightfall::kernel {

HWY_EXPORT(gatherLanes);
HWY_EXPORT(scaleLanes);
HWY_EXPORT(peakLanes);

void gather(const double* in, std::span<double> out, std::span<const std::ptrdiff_t> distances)
{
    HWY_DYNAMIC_DISPATCH(gatherLanes)(in, out, distances);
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
