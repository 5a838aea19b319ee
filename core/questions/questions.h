#pragma once

// The table of questions. To add one, name it in `Ask`, and give it a row in questions.cpp, a function in
// answers.cpp, and its words in ui/text/question_text.cpp.

#include "core/numbers/amount.h"
#include "core/scenario/notation.h"
#include "core/scenario/rules.h"

#include <knightfall/question.h>

namespace knightfall {

struct Answer;
struct AnswerInputs;

/// All that the rest of the program may know of a question.
struct QuestionKind {
    /// What the question is about when no squares are chosen.
    enum class Squares {
        /// The whole walk. No squares can be chosen.
        None,
        All,
        /// The start, since all squares together would say nothing new.
        Start,
        /// The start if the walk only spreads, and otherwise all.
        StartIfSpreading,
    };

    Ask ask;
    /// The question's name in options and files.
    std::string_view name;
    bool hasLastMove = false;
    /// Whether the answer is a number of moves or visits, or a variance. Otherwise it is a chance.
    bool isMean = false;
    /// The fate of the walks that the question counts: `Fate::Continues` for those that are still going.
    Fate ending = Fate::Continues;
    Squares defaultSquares = Squares::All;
    bool canCountPaths = false;
    bool hasFraction = true;
    bool isSimulated = true;
    /// Whether the question is worth offering for a scenario. It can be asked in any case.
    bool (*makesSense)(const Scenario&) = [](const Scenario&) { return true; };
    /// Only `answerFrom()` should call this function.
    Answer (*answer)(const Question&, const AnswerInputs&);
};

[[nodiscard]] const QuestionKind& kindOf(Ask ask);

inline constexpr std::size_t questionCount = 13;
extern const std::array<Named<Ask>, questionCount> askNames;

/// What the answer is a number of. Every surface takes that from here.
[[nodiscard]] Measure measureOf(const Question& question);
/// Whether the answer is a count or a residue, which only exact arithmetic gives.
[[nodiscard]] bool needsWholeNumbers(const Question& question);
/// `question` without its tally and modulus, so that it asks for the chance or the mean itself.
[[nodiscard]] Question withoutCounting(const Question& question);

/// The questions that make sense for a scenario, and that it can answer.
[[nodiscard]] std::vector<Ask> questionsFor(const Scenario& scenario);

/// What a user means by `question`: if it has no squares, it is about its default ones.
[[nodiscard]] Question withDefaultSquares(Question question, const Scenario& scenario);

/// Whether a walk can stand or end on `square` in the way that is asked. Any other square counts as 0.
/// `rules` are those of `scenario`.
[[nodiscard]] bool canCount(Ask ask, Square square, const Scenario& scenario, const Rules& rules);

/// Throws `InputError` if `ask` has no limit on moves, and the board is endless.
void requireBoardFor(Ask ask, const Scenario& scenario);

/// Throws `InputError` if the question has squares, and cannot have any.
void validateSquaresOf(const Question& question);

/// Whether an answer is wanted with its fraction.
enum class Digits { Decimals, Fractions };

/// Throws what `Answerer::answer()` would throw, as far as that is known without doing the work.
void validate(const Scenario& scenario, const Question& question, Digits digits);

} // namespace knightfall
