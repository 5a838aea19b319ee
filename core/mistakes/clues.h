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
    AllClose,
    OnlyNearEdge,
    OnlyPastTen,
    Lopsided
};

struct Clues {
    /// The fewest moves of any wrong answer.
    int firstMoves = 0;
    std::vector<Clue> others{};
};

/// At least one attempt must be wrong.
[[nodiscard]] Clues cluesIn(std::span<const TriedCase> attempts);

} // namespace knightfall
