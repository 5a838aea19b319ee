#pragma once

#include "ui/paint/board_geometry.h"
#include "ui/paint/style.h"
#include "ui/picture/picture.h"

namespace knightfall {

/// What every painter of the board needs. It only refers to its parts, and lives for one painting.
struct BoardContext {
    const Picture& picture;
    const Style& style;
    const BoardGeometry& geometry;
    /// While the answer is hidden for a class to guess: the squares whose value and colour would give it
    /// away. Otherwise null.
    const std::set<Square>* withheld = nullptr;
    /// How far the colours and the piles have come from the move before, from 0 to 1.
    double arrived = 1;

    [[nodiscard]] bool isBetweenMoves() const { return arrived < 1; }
    [[nodiscard]] bool hidesAnswer() const { return withheld != nullptr; }
    [[nodiscard]] bool withholds(Square square) const
    {
        return withheld != nullptr && withheld->contains(square);
    }
};

} // namespace knightfall
