#pragma once

#include "ui/paint/board_context.h"
#include "ui/text/number_text.h"

namespace knightfall {

/// A smaller square has no value written on it.
inline constexpr double smallestLabelledSide = 30;

/// How the values of a board are written. All of them share it.
struct ValueLayout {
    NumberFormat format{};
    /// The size grows with the squares, and is 0 where they are too small for values.
    int fontSize = 0;
    /// Why the unit is not the chosen one, if it is not.
    QString note{};

    /// What a square that ends the walk has taken. Empty if that is too small to write without a power of
    /// ten.
    [[nodiscard]] QString takenText(const Amount& amount) const;
};

/// The most digits that fit. If a fraction in view does not fit its square whole, all are decimals.
[[nodiscard]] ValueLayout layOutValues(const BoardContext& context);

} // namespace knightfall
