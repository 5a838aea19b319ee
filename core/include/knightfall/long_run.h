#pragma once

#include <knightfall/layer.h>
#include <knightfall/progress.h>

#include <optional>

namespace knightfall {

namespace limits {
/// The largest board, in squares, for all that has no limit on moves: 512×512.
inline constexpr std::int64_t longRunSquares = 262'144;
/// The most that the board's squares × a piece's own moves may be, with no limit on moves.
inline constexpr std::int64_t longRunSquaresTimesSteps = 4'194'304;
} // namespace limits

/// What happens when the piece moves on until its walk ends. Its figures are good to a relative 1e-11 on a
/// board of up to 2,500 squares, and otherwise to 1e-9.
struct LongRun {
    /// The mean number of moves until the walk is lost or reaches a goal, the last one included.
    /// Empty if the walk may never end. A mean past the range of a double is infinite here, and `answerTo()`
    /// has its value.
    std::optional<double> expectedMoves{};

    /// The share that survives each move in the end: the spectral radius over the squares that the start
    /// can reach. It is 1 only if the walk may never end.
    double decayRate = 0;

    /// Whether any walk is ever lost or reaches a goal.
    bool canEnd = true;
};

/// The long run from the scenario's start; its number of moves plays no part. Throws `InputError` past
/// `limits`, and for the endless board.
///
/// Long leaps on a large board need much memory, unless every move has an opposite of the same weight. Past
/// 700 MB it throws `InputError` too, which `validateLongRun()` cannot foresee.
[[nodiscard]] LongRun longRun(const Scenario& scenario, const Progress& progress = {});

/// `LongRun::expectedMoves` for every start at once: infinite where the walk may never end, 0 on holes,
/// traps and goals. A goal that is the scenario's start has the moves of a walk that sets out from it.
[[nodiscard]] Field lifetimes(const Scenario& scenario, const Progress& progress = {});

/// For every start, the chance of ever reaching a goal: 1 on a goal, unless that is the scenario's start.
[[nodiscard]] Field reachChances(const Scenario& scenario, const Progress& progress = {});

/// For every square, how often the walk from the scenario's start is expected to stand on it.
[[nodiscard]] Field expectedVisits(const Scenario& scenario, const Progress& progress = {});

/// For every square, the share of its time that the walk spends on it in the end.
[[nodiscard]] Field longRunShares(const Scenario& scenario, const Progress& progress = {});

/// Throws what `longRun()` would throw for this scenario, without doing the work.
void validateLongRun(const Scenario& scenario);

} // namespace knightfall
