#pragma once

// Answers to a `Question` from what has been worked out already.

#include "core/analysis/long_run_solver.h"
#include "core/model/notation.h"

#include <knightfall/exact.h>
#include <knightfall/layer.h>

namespace knightfall {

inline constexpr std::array<Named<Ask>, 8> askNames{{{"on-board", Ask::OnBoard},
                                                     {"lost", Ask::Lost},
                                                     {"reached", Ask::Reached},
                                                     {"ever-lost", Ask::EverLost},
                                                     {"ever-reached", Ask::EverReached},
                                                     {"expected-moves", Ask::ExpectedMoves},
                                                     {"visits", Ask::Visits},
                                                     {"share", Ask::Share}}};

/// The fate of the squares that count for a question.
[[nodiscard]] Fate fateAskedAbout(Ask ask);

/// These two are for questions with a number of moves. For tiny squares to count, the layer must have kept
/// them.
[[nodiscard]] Real chanceFor(const Question& question, const Layer& layer, const Rules& rules);
[[nodiscard]] mpz_class countFor(const Question& question, const ExactLayer& layer, const Rules& rules);

/// The layer after the last move, with as many tiny squares as `question` needs.
[[nodiscard]] Layer lastLayer(const Scenario& scenario, const Question& question, const Progress& progress);
/// As `solveExactly()`, in chances or in paths.
[[nodiscard]] ExactLayer tallyExactly(const Scenario& scenario, ExactWalk::Tally tally,
                                      const Progress& progress);

/// These throw what `exactAnswerTo()` and `countPaths()` would throw, without doing the work.
void validateExact(const Scenario& scenario, const Question& question);
void validatePathCount(const Scenario& scenario, const Question& question);

/// The long run in rounded numbers. The scenario must have passed `validateLongRun()`.
[[nodiscard]] LongRunSolver<Wide> roundedSolver(const Progress& progress);
/// The same in fractions, for a chain that has passed `requireExactSize()`.
[[nodiscard]] LongRunSolver<mpq_class> exactSolver(const Progress& progress);
/// `squares` are those that the chain would have.
void requireExactSize(std::int64_t squares);
/// How many squares a walk can start on.
[[nodiscard]] std::int64_t startsOf(const Scenario& scenario);
/// Empty stands for infinite.
[[nodiscard]] Real realOf(const std::optional<Wide>& answer);
[[nodiscard]] Field fieldOf(const SquareValues<Wide>& values, Board board);

/// `LongRun`, with room for more expected moves than a double holds. They are infinite if the walk may never
/// end.
struct WideLongRun {
    Real expectedMoves;
    double decayRate = 0;
};
[[nodiscard]] WideLongRun wideLongRun(const Scenario& scenario, const Progress& progress);

} // namespace knightfall
