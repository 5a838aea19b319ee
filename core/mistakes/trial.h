#pragma once

// The cases that a learner's solution is tried on, and what it answered.

#include "core/method/chance_table.h"

namespace knightfall {

/// How far an answer may be off, as the judges have it.
inline constexpr double judgesTolerance = 1e-5;

/// Cases are ordered by n + k, then by k, and then by their start in reading order.
[[nodiscard]] bool isSmaller(const Case& first, const Case& second);

/// Which cases are tried: every start up to n = 8 and k = 4, some starts of larger cases, and seeded ones
/// over the whole range.
struct Coverage {
    /// A quarter as many, for a program that is started anew for each case.
    bool isBrief = false;
    CaseLimits limits{};
};

/// Smallest first. Each coverage has every start of 8×8 with one move, which shows the moves that are made.
[[nodiscard]] std::vector<Case> trialCases(Coverage coverage);

/// The cases that are smaller than `failed` in one way, for shrinking it. Smallest first.
[[nodiscard]] std::vector<Case> casesJustBelow(const Case& failed, CaseLimits limits);

/// What a solution made of one case.
struct Attempt {
    Case tried;
    /// NaN if it gave no number.
    double got = 0;
    double expected = chanceOf(tried);

    [[nodiscard]] bool isRight() const;
};

} // namespace knightfall
