#pragma once

#include "ui/paint/scene.h"

namespace knightfall {

/// Beneath a board of one row: a row for every move, with the shown one framed. The picture must have a
/// triangle.
void paintTriangle(QPainter& painter, const Scene& scene);

/// The move whose row is under `point`.
[[nodiscard]] std::optional<int> moveInTriangle(const Picture& picture, const BoardGeometry& geometry,
                                                QPointF point);

} // namespace knightfall
