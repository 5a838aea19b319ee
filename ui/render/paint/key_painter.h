#pragma once

#include "ui/render/paint/scene.h"

namespace knightfall {

/// The width that `paintKeys()` needs, in logical units.
inline constexpr double keyWidth = 84;

/// The colour bar in true values, and below it, where mass can be lost, the key to the gutter and holes.
void paintKeys(QPainter& painter, const Scene& scene, const QRectF& area);

} // namespace knightfall
