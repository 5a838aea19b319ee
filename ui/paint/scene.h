#pragma once

#include "ui/paint/board_geometry.h"
#include "ui/paint/style.h"
#include "ui/picture/picture.h"

namespace knightfall {

/// How far the mass of a move has come: the shares of it that have left their squares, and that have landed.
struct Passage {
    double left = 1;
    double landed = 1;
};

/// What every painter of the board needs. It only refers to its parts, and lives for one painting.
struct Scene {
    const Picture& picture;
    const Style& style;
    const BoardGeometry& geometry;
    /// While the answer is hidden for a class to guess: the squares whose value and colour would give it
    /// away. Otherwise null.
    const std::set<Square>* withheld = nullptr;
    Passage passage{};

    [[nodiscard]] bool hidesAnswer() const { return withheld != nullptr; }
    [[nodiscard]] bool withholds(Square square) const
    {
        return withheld != nullptr && withheld->contains(square);
    }
};

} // namespace knightfall
