#pragma once

// The question that leads, its answer, and the portions of 100% that stand under it.

#include "ui/picture/picture.h"

#include <vector>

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
};

[[nodiscard]] AnswerText answerOf(const Picture& picture);

/// The answer's number alone. Its exact part counts paths only if `unit` and the picture's are both `Paths`.
[[nodiscard]] Outcome<Amount> answerIn(Unit unit, const Picture& picture);

/// What a pile holds, in the picture's unit where that is short: `5.12%`.
[[nodiscard]] QString pileText(const Picture& picture, const Pile& pile);
/// The same for all that is lost by the picture's move.
[[nodiscard]] QString lostText(const Picture& picture);

/// One part of the 100% that a move leaves.
struct Portion {
    enum class Kind { OnBoard, LostThisMove, LostBefore, Reached };

    Kind kind;
    QString name;
    Amount amount;
    QString text{};
};

/// The parts that this walk has at some move. Empty if everything always stays on the board. Where paths are
/// counted, they are chances in decimals, as the chart has them.
[[nodiscard]] std::vector<Portion> portionsOf(const Picture& picture);

/// The same for a picture that stands alone. Portions belong to a move, so one that is alike at every move
/// has none.
[[nodiscard]] std::vector<Portion> portionsOfFigure(const Picture& picture);

} // namespace knightfall
