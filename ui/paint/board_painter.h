#pragma once

#include "ui/paint/board_context.h"

#include <QPainter>

namespace knightfall {

/// Of two boards on one colour scale, only one has the keys.
enum class ColourKeys { Shown, Omitted };

/// The width that the keys take beside a board.
[[nodiscard]] double roomForKeys();

/// Lays the picture's board out in `area`, with room for its coordinates and keys.
[[nodiscard]] BoardGeometry layOutBoard(const QRectF& area, const Picture& picture, double pixelRatio,
                                        Zoom zoom = {}, ColourKeys keys = ColourKeys::Shown);

/// The height of an area `width` wide that the board fills.
[[nodiscard]] double boardHeightFor(const Picture& picture, double width);

/// Where the keys stand, if they are shown.
[[nodiscard]] QRectF keyArea(const BoardContext& context);

enum class BoardLook {
    Full,
    /// Pale and without values, as the ground for an explanation.
    Receded,
};

/// The board with its piles, values, piece, coordinates and keys: for the window and every export alike.
void paintBoard(QPainter& painter, const BoardContext& context, BoardLook look = BoardLook::Full,
                ColourKeys keys = ColourKeys::Shown);

/// Whether the board can be painted between two moves: it has a move before, and not too many squares.
[[nodiscard]] bool canPaintBetweenMoves(const BoardContext& context);
/// Paints over a finished board its squares and piles as they are between two moves, without values.
void paintBetweenMoves(QPainter& painter, const BoardContext& context, ColourKeys keys);

/// How far a receded board's colours have gone towards the paper's.
inline constexpr double recession = 0.8;

} // namespace knightfall
