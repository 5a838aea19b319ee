#pragma once

// The answer to the question that leads, and what has been lost.

#include "ui/picture/picture.h"

#include <optional>

namespace knightfall {

/// The answer to the picture's question.
struct AnswerText {
    Outcome<Amount> amount;
    /// A fraction too long for a headline makes this decimals.
    Unit unit = Unit::Percent;

    /// For large type: `48.29%`, `989/2048`, `168 moves`.
    QString headline{};
    /// For the line below: the same in another form, or why there is no answer.
    QString detail{};
    /// Whether `amount` is a count or a fraction modulo the view's modulus.
    bool isResidue = false;
};

[[nodiscard]] AnswerText answerOf(const Picture& picture);

/// The answer's number alone. Its exact part counts paths only if `unit` and the picture's are both `Paths`.
[[nodiscard]] Outcome<Amount> answerIn(Unit unit, const Picture& picture);

/// What a pile holds, in the picture's unit where that is short: `5.12%`.
[[nodiscard]] QString pileText(const Picture& picture, const Pile& pile);
/// The same for all that is lost by the picture's move.
[[nodiscard]] QString lostText(const Picture& picture);

/// The headline while the mass is `progress` of the way from the move before. Empty unless it is a rounded
/// chance that follows the moves.
[[nodiscard]] std::optional<QString> headlineInFlight(const Picture& picture, double progress);

} // namespace knightfall
