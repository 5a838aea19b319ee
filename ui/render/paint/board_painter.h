#pragma once

#include "ui/render/paint/scene.h"

namespace knightfall {

/// Lays the picture's board out in `area`, with room for its coordinates and keys.
[[nodiscard]] BoardGeometry layOutBoard(const QRectF& area, const Picture& picture, double pixelRatio,
                                        Zoom zoom = {});

/// The height of an area `width` wide that the board fills.
[[nodiscard]] double boardHeightFor(const Picture& picture, double width);

enum class BoardLook {
    Full,
    /// Pale and without values, as the ground for an explanation.
    Receded,
};

/// The board with its gutter, values, piece, coordinates and keys: for the window and every export alike.
void paintBoard(QPainter& painter, const Scene& scene, BoardLook look = BoardLook::Full);

/// How far a receded board's colours have gone towards the paper's.
inline constexpr double recession = 0.8;

} // namespace knightfall
