#pragma once

#include "ui/picture/picture.h"

namespace knightfall {

/// All the words that belong to one question. Those that it has no use for are empty.
struct QuestionWords {
    /// A sentence about the whole board, and the same about chosen squares, which fill its last place.
    struct Sentence {
        QString whole{};
        QString onSquares{};
        /// In place of `whole`, where the only goal has a name, which fills its last place.
        QString toNamedGoal{};
    };

    /// `question` asks for a chance or mean, and `counting` for a count of paths. A last move fills their
    /// first place.
    Sentence question;
    Sentence counting{};
    /// What a simulation has found. For a count, its places are for that, the walks, and any last move. For
    /// an average, they are for the walks, the average and the exact value.
    Sentence simulated{};
    /// A mean of 1, and any other.
    QString one{};
    QString many{};
    /// Stands beneath such a number where it has no further digits.
    QString ifRound{};
};

[[nodiscard]] QuestionWords wordsOf(Ask ask, const Scenario& scenario);

/// `sentence` about the squares `on`, with `values` in its other places.
[[nodiscard]] QString filledIn(const QuestionWords::Sentence& sentence, const QStringList& values,
                               const std::set<Square>& on, const Scenario& scenario,
                               const SquareNames& names);

/// `Is it still on the board after 4 moves?`
[[nodiscard]] QString questionText(const Question& question, int move, const Scenario& scenario,
                                   const SquareNames& names);
/// A question at the picture's move. One other than the picture's own is about those of the chosen squares
/// that can count for it.
[[nodiscard]] QString questionText(const Picture& picture, Ask ask);
/// The question that each point of a curve answers.
[[nodiscard]] QString curveQuestionText(const VariedQuestion& varied, int move, const Scenario& scenario,
                                        const SquareNames& names);

/// The sentence for the answer's remark; empty if it has none.
[[nodiscard]] QString remarkText(const Answer& answer, const Picture& picture);

} // namespace knightfall
