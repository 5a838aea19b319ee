#pragma once

// One number about a walk: rounded, as a fraction, or as a count of paths.

#include <knightfall/exact.h>
#include <knightfall/progress.h>
#include <knightfall/real.h>
#include <knightfall/scenario.h>

#include <gmpxx.h>

#include <optional>

namespace knightfall {

namespace limits {
/// The most squares that the walk may be able to stand on, for a fraction with no limit on moves: 50×50.
inline constexpr int exactLongRunSquares = 2500;
inline constexpr std::int64_t modulus = 1'000'000'000'000'000'000;
} // namespace limits

enum class Ask {
    /// The chance that the walk is still going after the scenario's last move.
    OnBoard,
    /// The chance that the piece has been lost by the last move.
    Lost,
    /// The chance that the piece has reached a goal by the last move.
    Reached,
    /// The chance that the piece is lost, with no limit on moves.
    EverLost,
    /// The chance that the piece reaches a goal, with no limit on moves.
    EverReached,
    /// The mean number of moves until the walk ends, the last move included.
    ExpectedMoves,
    /// How often the piece is expected to stand on the squares while the walk goes on, move 0 included.
    Visits,
    /// The share of its time that the piece spends on the squares, in the limit of many moves.
    Share,
    /// The expected moves until the piece is first back on its start. Infinite if it may never be.
    ReturnTime,
    /// The variance of the number of moves until the walk ends.
    Variance,
    /// The first move by which at least half of the walks have ended.
    Median,
    /// The share of the walks that survives each move in the end. It has no fraction.
    DecayRate,
    /// The chance of standing on the squares after the last move, given that the walk is still going.
    GivenSurvival,
};

/// Whether the question has no limit on moves. The endless board cannot answer those.
[[nodiscard]] bool isLongRun(Ask ask);

struct Question {
    Ask ask = Ask::OnBoard;
    /// Only standing or ending on these squares counts. If there are none, every square does.
    std::set<Square> on{};
    /// With `Tally::Paths`, the answer is that of `countPaths()` in place of a chance.
    Tally tally = Tally::Chances;
    /// A modulus, from 2 to `limits::modulus`, makes the answer a residue. A fraction's residue is its
    /// numerator times the inverse of its denominator.
    std::optional<std::int64_t> modulus{};

    friend bool operator==(const Question&, const Question&) = default;
};

/// Throws what `answerTo()` would throw for this question, as far as that is known without doing the work.
void validate(const Scenario& scenario, const Question& question);

/// The answer, which may be infinite. However small or large, it is as accurate as `Walk` or `longRun()`.
/// A chance is 0 or 1 only if it is exactly that.
[[nodiscard]] Real answerTo(const Scenario& scenario, const Question& question,
                            const Progress& progress = {});

/// `answerTo()` as a reduced fraction; empty if it is infinite. Throws `InputError` past `exactMoveLimit()`,
/// or for a question with no limit on moves, past `limits::exactLongRunSquares`.
[[nodiscard]] std::optional<mpq_class> exactAnswerTo(const Scenario& scenario, const Question& question,
                                                     const Progress& progress = {});

/// The number of sequences of moves, whatever their weights: those of full length for `Ask::OnBoard`, and for
/// `Lost` and `Reached`, each up to the move that ends it. Throws `InputError` for any other question, and
/// past the limit for exact answers. The question's `tally` plays no part.
[[nodiscard]] mpz_class countPaths(const Scenario& scenario, const Question& question,
                                   const Progress& progress = {});

} // namespace knightfall
