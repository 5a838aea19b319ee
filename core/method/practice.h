#pragma once

#include "core/method/table_trace.h"
#include "core/method/typed_number.h"

#include <set>

namespace knightfall {

/// What a learner can be asked about a step of the kind `Fill`.
enum class Quiz {
    Result,  ///< What the step works out.
    Falls,   ///< How many of the square's eight jumps are off the board.
    Dropped, ///< Push: how much of the square's chance goes over the edge.
    Inflow,  ///< Pull: what the squares that feed it hold together.
    Risk,    ///< Backward: the chance of not surviving from it.
};

/// The questions take turns, beginning with the result.
[[nodiscard]] Quiz quizFor(Form form, int askedBefore);

/// The right answer. It is a count for `Falls`, and otherwise the chance times 8^move.
[[nodiscard]] mpz_class answerTo(Quiz quiz, const TableTrace& trace, const TableStep& step);

/// How a learner did at one question.
struct Marking {
    enum class Value { Right, NotDivided, DividedByCount, RightForThePicks, Opposite, TooCoarse, Wrong };

    Value value = Value::Wrong;
    /// The squares above 0 that the step reads and the learner did not pick. Empty if nothing was picked.
    std::vector<Square> missed{};
    /// Picks that are no knight's move away.
    std::vector<Square> strays{};
};

/// A decimal is right within 1%, since it is worked out from rounded values.
[[nodiscard]] Marking mark(Quiz quiz, const TableTrace& trace, const TableStep& step,
                           const std::set<Square>& picks, const TypedNumber& answer);

} // namespace knightfall
