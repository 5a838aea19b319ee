#pragma once

// The cases that a learner's solution is tried on, and what it answered.

#include "core/cases/problems.h"
#include "core/method/chance_table.h"

namespace knightfall {

/// How far a chance may be off, as the judges have it.
inline constexpr double judgesTolerance = 1e-5;

/// Cases are ordered by the sum of their board's sizes and their moves, such as n + k; then by their moves;
/// and then by their start in reading order.
[[nodiscard]] bool isSmaller(const ProblemCase& first, const ProblemCase& second);

/// Which cases are tried: every start of the small ones, some starts of larger ones, and seeded ones over the
/// whole range.
struct Coverage {
    const Problem* problem = &classicProblem();
    /// Whether only a quarter as many cases are tried, for a program that is started anew for each case.
    bool isBrief = false;
    /// The limits of the solution's own judge. Only the classic problem heeds them.
    CaseLimits limits{};

    [[nodiscard]] bool allows(const ProblemCase& tried) const
    {
        return !tried.isClassic() || limits.allows(tried.classic());
    }
};

/// The cases to try, smallest first. For the classic problem they include every start of 8×8 with one move,
/// from which the solution's list of moves can be read.
[[nodiscard]] std::vector<ProblemCase> trialCases(const Coverage& coverage);

/// The cases that are smaller than `failed` in one way, for shrinking it. Smallest first.
[[nodiscard]] std::vector<ProblemCase> casesJustBelow(const ProblemCase& failed, const Coverage& coverage);

/// The board and moves of `tried`, from every start.
[[nodiscard]] std::vector<ProblemCase> everyStartLike(const ProblemCase& tried);

/// What a solution made of one case.
struct TriedCase {
    /// Works out the right answer.
    TriedCase(const ProblemCase& asked, double answer);

    [[nodiscard]] bool isRight() const;

    ProblemCase tried;
    /// NaN if the solution gave no number.
    double got;
    double expected = 0;
    /// Where the problem counts paths, their number before the modulus is taken.
    mpz_class paths;
};

} // namespace knightfall
