#pragma once

// Where every question is answered: for the library, `solve`, the window and exports.

#include "core/long_run/long_run_cache.h"
#include "core/questions/questions.h"

#include <knightfall/exact.h>

namespace knightfall {

/// What `square` has taken between two layers, over the denominator of the later one.
[[nodiscard]] mpz_class takenSince(const ExactLayer& before, const ExactLayer& now, Square square);

/// One move in whole numbers: of chances, or of paths.
struct ExactMove {
    /// The layer's totals. They are slow to sum, so that is done once.
    struct Counts {
        mpz_class onBoard;
        mpz_class lost;
        mpz_class reached;
        /// The parts of `lost` and `reached` that `before` had already.
        mpz_class lostBefore;
        mpz_class reachedBefore;
    };

    [[nodiscard]] static ExactMove of(const ExactLayer& layer, const std::optional<ExactLayer>& before = {});

    /// What `square` has taken in this move alone, over the layer's denominator. `before` must be set.
    [[nodiscard]] mpz_class takenThisMove(Square square) const;
    /// A number of paths that was worked out from these layers: a count, or with a `modulus`, its residue.
    [[nodiscard]] Amount paths(const mpz_class& count) const;

    ExactLayer layer;
    std::optional<ExactLayer> before;
    Counts totals;
    /// Set if the counts of paths are right only modulo this number.
    std::optional<std::int64_t> modulus{};
};

/// What a question is answered from. The answer gets an exact part with `exactMove` or `isLongRunExact`, and
/// a count or a residue needs that part.
struct AnswerInputs {
    const Scenario& scenario;
    const Rules& rules;
    /// The question's last move, if it has one. A count needs none. See `needsTinySquares()`.
    const Layer* layer = nullptr;
    /// The question's last move in whole numbers, of the question's tally.
    const ExactMove* exactMove = nullptr;
    /// For a question with no last move. The cache must be set to `scenario`, and solves what it lacks.
    LongRunCache* longRun = nullptr;
    bool isLongRunExact = false;
    Progress progress{};
};

/// What a reader must be told beside the number.
enum class Remark {
    None,
    /// The answer is 0, since there is no goal.
    NoGoal,
    /// A square that is asked about counts as 0.
    SquareCannotCount,
    /// A share of the time is 0, since every walk ends.
    EveryWalkEnds,
    /// The moves are infinite, since no walk ends.
    NeverEnds,
    /// The moves are infinite, since some walks do not end.
    MayNeverEnd,
    /// The visits are infinite.
    MayReturnForEver,
    /// The return time is infinite.
    MayNeverReturn,
    /// The median is infinite.
    HalfNeverEnd,
    /// No walk survives, so a chance given survival has no number.
    NoSurvivor,
    /// The fraction's denominator has no inverse, so a residue has no number.
    NoResidue,
};

struct Answer {
    Amount amount;
    Remark remark = Remark::None;
    /// The first square that cannot count, if that is the remark.
    Square square{};

    [[nodiscard]] bool hasNumber() const
    {
        return remark != Remark::NoSurvivor && remark != Remark::NoResidue;
    }
};

/// Throws what `validateSquaresOf()` throws, and past the limit on the long run's memory.
[[nodiscard]] Answer answerFrom(const Question& question, const AnswerInputs& inputs);

/// `answer` with its residue in the place of its number. An answer without an exact part, such as an infinite
/// one, stays as it is.
[[nodiscard]] Answer modulo(Answer answer, std::int64_t modulus);

/// Whether the question's layer must come from a walk with `Walk::TinySquares::Kept`.
[[nodiscard]] bool needsTinySquares(const Question& question, const Scenario& scenario);

// The functions in the table of questions.
[[nodiscard]] Answer chanceAfterLastMove(const Question& question, const AnswerInputs& inputs);
[[nodiscard]] Answer chanceOfEverEnding(const Question& question, const AnswerInputs& inputs);
[[nodiscard]] Answer meanMoves(const Question& question, const AnswerInputs& inputs);
[[nodiscard]] Answer meanVisits(const Question& question, const AnswerInputs& inputs);
[[nodiscard]] Answer shareOfTime(const Question& question, const AnswerInputs& inputs);
[[nodiscard]] Answer meanReturnTime(const Question& question, const AnswerInputs& inputs);
[[nodiscard]] Answer varianceOfMoves(const Question& question, const AnswerInputs& inputs);
[[nodiscard]] Answer medianOfMoves(const Question& question, const AnswerInputs& inputs);
[[nodiscard]] Answer rateOfDecay(const Question& question, const AnswerInputs& inputs);
[[nodiscard]] Answer chanceGivenSurvival(const Question& question, const AnswerInputs& inputs);

} // namespace knightfall
