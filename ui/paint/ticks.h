#pragma once

#include "ui/picture/axis.h"
#include "ui/text/number_text.h"

namespace knightfall {

/// A round value on an axis.
struct Tick {
    /// From 0 to 1.
    double place = 0;
    QString text;
};

/// At most `most` ticks, written as `format` writes the values beside them. A logarithmic axis ignores the
/// format's factor. For paths, the axis is one of counts.
[[nodiscard]] std::vector<Tick> ticksOf(const Axis& axis, int most, const NumberFormat& format);

} // namespace knightfall
