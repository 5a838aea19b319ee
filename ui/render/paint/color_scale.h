#pragma once

#include "ui/render/frame/frame.h"
#include "ui/render/paint/axis.h"

#include <QString>

namespace knightfall {

/// Where the values of the frame's field lie along the palette.
[[nodiscard]] Axis colorAxis(const Frame& frame, Scale scale);

/// The same for what gutter squares and holes, or goals, have taken. It is fixed for the whole walk.
[[nodiscard]] Axis takenAxis(const Frame& frame, Fate fate);

/// A round probability, as a colour bar or the chart marks it.
[[nodiscard]] QString tickText(Real value, Labels labels);

} // namespace knightfall
