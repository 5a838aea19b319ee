#include "ui/paint/ticks.h"

#include <cmath>

namespace knightfall {
namespace {

/// A round value as the exact number that it stands for, if that is short.
Amount roundAmount(Real value, Unit unit)
{
    constexpr long million = 1'000'000;
    if (unit == Unit::Paths)
        return {.value = value, .measure = Measure::Count};
    const Amount amount{value, value > Real(0.9999)};
    const double millionths = value.toDouble() * million;
    const bool isShort =
        unit == Unit::Fraction && std::abs(millionths - std::round(millionths)) < 1e-6 * millionths;
    return isShort ? amount.withExact(std::lround(millionths), million) : amount;
}

} // namespace

std::vector<Tick> ticksOf(const Axis& axis, int most, const NumberFormat& format)
{
    const Unit unit = format.unit();
    const std::vector<Real> values = axis.ticks(most);
    // Either all ticks are fractions or none is.
    const auto isExact = [unit](Real value) { return value.isZero() || roundAmount(value, unit).exact; };
    const Unit written =
        unit == Unit::Fraction && !std::ranges::all_of(values, isExact) ? Unit::Decimal : unit;
    const bool sharesFactor = !format.factor().isEmpty() && !axis.isLogarithmic();

    std::vector<Tick> ticks;
    for (const Real value : values) {
        const double plain = value.toDouble();
        if (unit == Unit::Paths && plain < 1e3 && std::abs(plain - std::round(plain)) > 1e-6 * plain)
            continue;
        const Amount amount = roundAmount(value, written);
        // 1/50 can be read at a glance, and 3/200 cannot.
        const bool isFraction = written == Unit::Fraction && amount.exact;
        if (isFraction && amount.exact->reduced().get_num() > 1 && amount.exact->reduced().get_den() > 10)
            continue;
        const QString text =
            sharesFactor ? format.withMoreDecimals(2).text(amount) : toText(amount, written, 4);
        // A power of ten stands without its "1 × ".
        const QString label = text.startsWith("1 × ") ? text.mid(4) : text;
        ticks.push_back({axis.place(value), value.isZero() ? "0" : label});
    }
    return ticks;
}

} // namespace knightfall
