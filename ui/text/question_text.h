#pragma once

#include "ui/picture/picture.h"

namespace knightfall {

/// All the words that belong to one question. Those that it has no use for are empty.
struct QuestionWords {
    /// A sentence about the whole board, and one about chosen squares, which fill its last placeholder.
    struct Sentence {
        QString whole{};
        QString onSquares{};
        /// In place of `whole`, where the only goal has a name, which fills the last placeholder.
        QString toNamedGoal{};
    };

    /// `question` asks for a chance or mean, and `counting` for a count of paths. A last move fills their
    /// first placeholder.
    Sentence question;
    Sentence counting{};
    /// What a simulation has found. The placeholders of a count are the count, the walks, and any last move.
    /// Those of an average are the walks, the average and the exact value.
    Sentence simulated{};
    /// The headline for a mean of 1, and for any other mean: `1 move`, `%1 moves`.
    QString one{};
    QString many{};
    /// The line beneath a mean that has no further digits to show.
    QString ifRound{};
};

[[nodiscard]] QuestionWords wordsOf(Ask ask, const Scenario& scenario);

/// `sentence` about the squares `on`, with `values` in its other placeholders.
[[nodiscard]] QString filledIn(const QuestionWords::Sentence& sentence, const QStringList& values,
                               const std::set<Square>& on, const Scenario& scenario,
                               const SquareNames& names);

/// `Is it still on the board after 4 moves?`
[[nodiscard]] QString questionText(const Question& question, int move, const Scenario& scenario,
                                   const SquareNames& names);
/// A question at the picture's move. If `ask` is not the picture's own question, it is about only those
/// chosen squares that can count for it.
[[nodiscard]] QString questionText(const Picture& picture, Ask ask);
/// The question that each point of a curve answers.
[[nodiscard]] QString curveQuestionText(const VariedQuestion& varied, int move, const Scenario& scenario,
                                        const SquareNames& names);

/// The sentence for the answer's remark; empty if it has none.
[[nodiscard]] QString remarkText(const Answer& answer, const Picture& picture);

} // namespace knightfall
