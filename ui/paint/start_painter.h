#pragma once

// What shows where a walk starts.

#include "ui/paint/board_context.h"

class QPainter;

namespace knightfall {

/// Marks each start: with the piece, or with a dot or a ring where pieces would hide the board. A mark has
/// one size and place at every move.
void paintStarts(QPainter& painter, const BoardContext& context);

/// The mark of a start, as it stands in a key.
void paintStartSign(QPainter& painter, const BoardContext& context, QPointF centre);

/// Where the middle of a square's value goes: on a start, that may be beneath the piece.
[[nodiscard]] QPointF placeOfValue(const BoardContext& context, Square square);

} // namespace knightfall
