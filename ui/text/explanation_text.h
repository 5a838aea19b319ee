#pragma once

#include "ui/picture/explanation.h"
#include "ui/text/number_text.h"

#include <QStringList>

namespace knightfall {

/// One piece of a written sum: a number with its name, or the signs between numbers.
struct SumPiece {
    enum class Role { Term, Sign, Result };

    Role role = Role::Sign;
    QString text{};
    QString name{};
    std::optional<Square> square{};
};

/// An explanation in words. All text is plain.
struct ExplanationText {
    /// Which value this is: `c6 after move 4`.
    QString title{};
    /// What the sum means, or why there is none.
    QString lead{};
    std::vector<SumPiece> sum{};
    QStringList notes{};

    /// How the numbers of the sum are written, so that the board can show the very same.
    NumberFormat format{};
    /// For the board: the mark on each dashed square, and the line that says what they show.
    QString tag{};
    QString banner{};

    /// `(12.5% + 12.5%) ÷ 8 = 3.13%`
    [[nodiscard]] QString sumAsLine() const;
};

[[nodiscard]] ExplanationText wordExplanation(const Picture& picture, const Explanation& explanation);

/// The sum alone, as one line, with the digits that a `ValueTable` in that unit has.
[[nodiscard]] QString workingOf(const Picture& picture, const Explanation& explanation, Unit unit);

/// A goal's chance of ever being reached, in the chosen unit where that can write it.
[[nodiscard]] QString eventualText(const Amount& chance, Unit chosen, int digits);

/// `c6`, `Goal on h8`, `Off the board at (−1,3)`
[[nodiscard]] QString placeName(const Picture& picture, Square square);

} // namespace knightfall
