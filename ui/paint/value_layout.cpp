#include "ui/paint/value_layout.h"

#include "ui/paint/lettering.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

constexpr int smallestFont = 9;

/// The font size at which a number fits a square, given its `width` from `numberWidth()`. The size is at
/// most `share` of `side`, or 10 if that is more.
int fontFor(double side, double width, double share)
{
    return static_cast<int>(std::min(std::max(side * share, 10.0), side * 0.9 / std::max(width, 1.0)));
}

/// The width of the longest ordinary text in a format: that of a value with no round digits.
double widthOf(const NumberFormat& format, Real largest)
{
    return numberWidth(format.text({largest * Real(0.99812345678)}));
}

ValueLayout roundedLayout(const Heatmap& heatmap, Unit unit, double side)
{
    const auto formatWith = [&](int digits) {
        return NumberFormat(unit, heatmap.largest, {.digits = digits, .longestCount = 6});
    };
    ValueLayout layout{formatWith(2), 0, heatmap.unitNote};
    const int size = fontFor(side, widthOf(layout.format, heatmap.largest.value), 0.25);
    if (side < smallestLabelledSide || size <= smallestFont)
        return layout;
    layout.fontSize = size;
    const NumberFormat longer = formatWith(3);
    const double longerWidth = widthOf(longer, heatmap.largest.value);
    if (longerWidth * size <= side * 0.84)
        layout.format = longer;
    // A smaller font is better than an eighth that reads 13%.
    const QString threeDigits = longer.text(heatmap.largest);
    const int smaller = fontFor(side, longerWidth, 0.25);
    if (threeDigits != layout.format.text(heatmap.largest) &&
        threeDigits == formatWith(6).text(heatmap.largest) && smaller >= smallestFont) {
        layout.format = longer;
        layout.fontSize = smaller;
    }
    return layout;
}

ValueLayout countLayout(const Heatmap& heatmap, double side)
{
    const int longest = std::max(static_cast<int>(side * 0.9 / (numberWidth("0") * smallestFont)), 4);
    const NumberFormat format(Unit::Paths, heatmap.largest,
                              {.digits = side >= 44 ? 3 : 2, .longestCount = std::min(longest, 12)});
    const int size =
        fontFor(side, numberWidth(format.factor().isEmpty() ? format.text(heatmap.largest) : "0.000"), 0.32);
    return {format, side >= smallestLabelledSide && size >= smallestFont ? size : 0};
}

ValueLayout fractionLayout(const BoardContext& context)
{
    const Heatmap& heatmap = context.picture.heatmap;
    const double side = context.geometry.side();
    const bool keepsDenominator = context.picture.keepsDenominator();
    const NumberFormat reduced(Unit::Fraction, heatmap.largest, {});
    const NumberFormat format = keepsDenominator ? reduced.withDenominatorsKept() : reduced;
    if (side < smallestLabelledSide)
        return roundedLayout(heatmap, heatmap.roundedUnit, side);
    const double share = context.style.isProjected() ? 0.3 : 0.25;
    int size = fontFor(side, 1, share);
    forEachSquare(context.geometry.visible(), [&](Square square) {
        if (size >= smallestFont && context.picture.frame.rules->fate(square) != Fate::Lost)
            size = std::min(size, fontFor(side, numberWidth(format.text(heatmap.value(square))), share));
    });
    if (size >= smallestFont && keepsDenominator) {
        const QString paths = countText(context.picture.frame.exact->layer.denominator());
        return {format, size, tr("Each of the %1 paths has the chance 1/%1.").arg(paths)};
    }
    if (size >= smallestFont)
        return {format, size, heatmap.unitNote};
    ValueLayout decimals = roundedLayout(heatmap, heatmap.roundedUnit, side);
    decimals.note = tr("Decimals: the fractions are too long for the squares.");
    return decimals;
}

} // namespace

QString ValueLayout::takenText(const Amount& amount) const
{
    if (format.unit() == Unit::Fraction)
        return format.text(amount);
    const NumberFormat own(format.unit(), amount, {});
    return own.factor().isEmpty() ? own.text(amount) : QString();
}

ValueLayout layOutValues(const BoardContext& context)
{
    const Heatmap& heatmap = context.picture.heatmap;
    if (!heatmap.field)
        return {};
    if (heatmap.unit == Unit::Fraction)
        return fractionLayout(context);
    if (heatmap.unit == Unit::Paths)
        return countLayout(heatmap, context.geometry.side());
    ValueLayout layout = roundedLayout(heatmap, heatmap.unit, context.geometry.side());
    if (context.style.isProjected() && layout.fontSize > 0)
        layout.fontSize =
            std::max(layout.fontSize, fontFor(context.geometry.side() * 0.9,
                                              widthOf(layout.format, heatmap.largest.value), 0.34));
    return layout;
}

} // namespace knightfall
