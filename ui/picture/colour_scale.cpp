#include "ui/picture/colour_scale.h"

#include "ui/picture/heatmap.h"

namespace knightfall {
namespace {

using OptionalRange = std::optional<ColourScale::Range>;

OptionalRange rangeCovering(const OptionalRange& first, const OptionalRange& second)
{
    if (!first || !second)
        return first ? first : second;
    ColourScale::Range range = first->largest.value >= second->largest.value ? *first : *second;
    range.axis = first->axis.covering(second->axis);
    return range;
}

} // namespace

ColourScale ColourScale::of(const Heatmap& heatmap)
{
    ColourScale scale;
    if (heatmap.field && !heatmap.field->peak().isZero())
        scale.values = Range{heatmap.range, heatmap.largest};
    if (heatmap.drain && heatmap.drain->showsLost)
        scale.lost = Range{heatmap.drain->lost, Amount{heatmap.drain->largestLost}};
    if (heatmap.drain && !heatmap.drain->largestReached.isZero())
        scale.reached = Range{heatmap.drain->reached, Amount{heatmap.drain->largestReached}};
    if (heatmap.drain)
        scale.fullPile = heatmap.drain->fullPile;
    return scale;
}

ColourScale ColourScale::covering(const ColourScale& other) const
{
    return {rangeCovering(values, other.values), rangeCovering(lost, other.lost),
            rangeCovering(reached, other.reached), std::max(fullPile, other.fullPile)};
}

Heatmap CommonLook::appliedTo(Heatmap heatmap) const
{
    const auto adopt = [&](Axis& axis, const OptionalRange& range) {
        if (range)
            axis = range->axis;
    };
    adopt(heatmap.range, scale.values);
    if (heatmap.drain) {
        adopt(heatmap.drain->lost, scale.lost);
        adopt(heatmap.drain->reached, scale.reached);
        heatmap.drain->fullPile = scale.fullPile;
    }
    heatmap.largest = largest.value_or(heatmap.largest);
    heatmap.commonScale = scale;
    return heatmap;
}

} // namespace knightfall
