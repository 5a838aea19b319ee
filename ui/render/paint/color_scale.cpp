#include "ui/render/paint/color_scale.h"

#include "ui/render/text/number_text.h"

namespace knightfall {

Axis colorAxis(const Frame& frame, Scale scale)
{
    const Real one(1.0);
    const Real peak = frame.field ? frame.field->peak() : Real();
    if (frame.map == Map::Lifetime)
        return scale == Scale::Log ? Axis::logarithmic(one, std::max(peak, one)) : Axis::linear(peak);

    const bool position = frame.map == Map::Position;
    if (scale == Scale::Log) {
        // A tenth of the mean square, at the walk's emptiest.
        const double spread = position ? 10.0 * static_cast<double>(frame.board().squares()) : 10;
        return Axis::logarithmic(frame.history->leastOnBoard() / Real(spread), one);
    }
    // Survival chances have no total; their peak falls in the same way.
    const Real total = position ? frame.totals().onBoard : peak;
    return Axis::linear(scale == Scale::Move || total.isZero() ? peak : peak / total.sqrt());
}

Axis takenAxis(const Frame& frame, Fate fate)
{
    return Axis::linear(fate == Fate::Lost ? frame.history->peakLost() : frame.history->peakReached());
}

QString tickText(Real value, Labels labels)
{
    const Chance chance{value, value > Real(0.999)};
    if (value.isZero())
        return "0";
    return labels == Labels::Percent ? percentText(chance, 3) : decimalText(chance, 3);
}

} // namespace knightfall
