#pragma once

#include "ui/render/paint/scene.h"

namespace knightfall {

/// Lays the frame's board out in `area`, with room for its coordinates and keys.
[[nodiscard]] BoardGeometry layOutBoard(const QRectF& area, const Picture& picture, double pixelRatio,
                                        Zoom zoom = {});

/// The height of an area `width` wide that the board fills.
[[nodiscard]] double boardHeightFor(const Picture& picture, double width);

/// The board with its gutter, values, piece, coordinates and keys: for the window and every export alike.
void paintBoard(QPainter& painter, const Scene& scene);

} // namespace knightfall
