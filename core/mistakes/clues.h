#pragma once

#include "core/mistakes/trial.h"

namespace knightfall {

/// Something true of a solution's answers that narrows the search for its mistake.
enum class Clue {
    AlwaysZero,
    AlwaysOne,
    AboveOne,
    Negative,
    AllTooLow,
    AllTooHigh,
    OnlyPastTheModulus,
    AllClose,     ///< Every wrong answer is off by less than 0.006, as if rounded to two decimals.
    OnlyNearEdge, ///< With `firstMoves` moves, the starts away from the edge are right.
    OnlyPastTen,  ///< Only boards with a side above 10 go wrong.
    Lopsided,     ///< Starts that mirror each other get different answers.
};

struct Clues {
    /// The fewest moves of any wrong answer.
    int firstMoves = 0;
    std::vector<Clue> others{};
};

/// At least one attempt must be wrong.
[[nodiscard]] Clues cluesIn(std::span<const TriedCase> attempts);

} // namespace knightfall
