#pragma once

#include "ui/paint/board_context.h"

namespace knightfall {

/// Beneath a board of one row: a row for every move, with the shown one framed. The picture must have a
/// triangle.
void paintTriangle(QPainter& painter, const BoardContext& context);

/// The move whose row is under `point`.
[[nodiscard]] std::optional<int> moveInTriangle(const Picture& picture, const BoardGeometry& geometry,
                                                QPointF point);

} // namespace knightfall
