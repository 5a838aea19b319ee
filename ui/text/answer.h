#pragma once

// The words for a picture's answers, and for what has been lost.

#include "ui/picture/picture.h"

namespace knightfall {

struct AnswerText {
    Outcome<Amount> amount;
    /// The unit of `headline`. A fraction that is too long for a headline gives way to a decimal.
    Unit unit = Unit::Percent;

    /// For large type: `48.29%`, `989/2048`, `168 moves`.
    QString headline{};
    /// For the line below: the answer in another form, or why there is no answer.
    QString detail{};
};

[[nodiscard]] AnswerText answerOf(const Picture& picture);
/// The answer to one of the further questions of the picture's frame.
[[nodiscard]] AnswerText furtherAnswerOf(const Picture& picture, Ask ask);

/// The chance or the mean that the picture's question is about, even if it asks for a count or a residue.
[[nodiscard]] Outcome<Amount> chanceOrMeanOf(const Picture& picture);

/// The chance that a pile holds, in the picture's unit where that is short: `5.12%`.
[[nodiscard]] QString pileText(const Picture& picture, const Pile& pile);
/// All that is lost by the picture's move: a chance, in the unit that `pileText()` would pick, or a count.
[[nodiscard]] QString lostText(const Picture& picture);

} // namespace knightfall
