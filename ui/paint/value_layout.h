#pragma once

#include "ui/paint/board_context.h"
#include "ui/text/number_text.h"

namespace knightfall {

/// A smaller square has no value written on it.
inline constexpr double smallestLabelledSide = 30;

/// How all the values of a board are written.
struct ValueLayout {
    NumberFormat format{};
    /// The size grows with the squares, and is 0 where they are too small for values.
    int fontSize = 0;
    /// A remark for the key, such as why the unit is not the chosen one. It may be empty.
    QString note{};

    /// The text for what a square that ends the walk has taken, or nothing if it would need a power of ten.
    [[nodiscard]] QString takenText(const Amount& amount) const;
};

/// The most digits that fit. If a fraction in view does not fit its square whole, all are decimals.
[[nodiscard]] ValueLayout layOutValues(const BoardContext& context);

} // namespace knightfall
