#pragma once

#include "ui/paint/value_layout.h"

#include <QPainter>

namespace knightfall {

/// The width that `paintKeys()` needs, in logical units.
inline constexpr double keyWidth = 112;

/// The colour bar in true values, what the marks mean, and where lost mass is shown, its total and colours.
/// A key with nothing to show, or no room, is left out.
void paintKeys(QPainter& painter, const BoardContext& context, const ValueLayout& values, const QRectF& area);

} // namespace knightfall
