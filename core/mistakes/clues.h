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
    AllClose,
    OnlyNearEdge,
    OnlyPastTen,
    Lopsided
};

struct Clues {
    /// The fewest moves and the smallest board of any wrong answer, each on its own.
    int firstMoves = 0;
    int firstSide = 0;
    std::vector<Clue> others{};
};

/// At least one attempt must be wrong.
[[nodiscard]] Clues cluesIn(std::span<const Attempt> attempts);

} // namespace knightfall
