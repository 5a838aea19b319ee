#pragma once

#include "ui/paint/value_layout.h"

#include <QPainter>

namespace knightfall {

/// The width that `paintKeys()` needs, in logical units.
inline constexpr double keyWidth = 112;

/// Draws three keys: the colour bar, what the marks mean, and the total and colours of any lost mass.
/// A key with nothing to show, or no room, is left out.
void paintKeys(QPainter& painter, const BoardContext& context, const ValueLayout& values, const QRectF& area);

} // namespace knightfall
