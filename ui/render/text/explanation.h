#pragma once

#include "ui/render/frame/frame.h"

#include <QStringList>

#include <vector>

namespace knightfall {

/// Which side of the recurrence to explain on the position map. The other maps always look at destinations.
enum class Flow { Sources, Destinations };

struct Arrow {
    Square from;
    Square to;
    Fate fate = Fate::Continues;
};

/// Why a square shows the number that it does. All text is plain.
struct Explanation {
    Square square;
    /// The square's names and its value.
    QString title;
    /// What the sum means, in words.
    QString lead;
    /// The sum with real numbers, `(a + b) ÷ 8 = c`. Empty where there is none to give.
    QString sum;
    QStringList notes;
    std::vector<Arrow> arrows;
};

/// `square` is on the board or in the frame's gutter.
[[nodiscard]] Explanation explain(const Frame& frame, Square square, Flow flow, Labels labels);

/// The square's value to every digit that can be trusted, and as a fraction where that is known.
[[nodiscard]] QString fullValue(const Frame& frame, Square square);

/// The square's two names, and on a second line its full value.
[[nodiscard]] QString describeSquare(const Frame& frame, Square square);

} // namespace knightfall
