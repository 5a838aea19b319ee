#pragma once

#include "core/mistakes/diagnosis.h"
#include "ui/check/solution.h"
#include <memory>

namespace knightfall {

struct Failure {
    TriedCase attempt;
    Reply reply;
};

struct CheckReport {
    /// Every case that was tried, in the order of trying.
    std::vector<TriedCase> attempts;
    /// The smallest case that failed.
    std::optional<Failure> failure;
    MistakesFound findings;
    /// The failure's writes to its table, where the language allows a replay and the solution has a table.
    std::shared_ptr<const CodeReplay> replay;
    /// From `Solution::notes()`.
    QStringList notes;
    const Language* language = nullptr;
    /// If only one case was tried, what the solution printed for it.
    std::optional<QString> outputOfTheOneCase;

    /// The line at which the solution crashed. A wrong value gets none: the line that wrote it may be right.
    [[nodiscard]] std::optional<int> line() const;
};

/// Tries a solution from the smallest case up, with `limit` for each. After a failure it shrinks that, and
/// goes on for a while, to learn enough for a diagnosis. Throws `InputError` if the solution cannot be run at
/// all.
[[nodiscard]] CheckReport checkSolution(Solution& solution, std::chrono::milliseconds limit,
                                        const Progress& progress = {});

/// Tries only the case of the solution's problem that is nearest to `scenario`. Throws as `checkSolution()`
/// does, and if the solution's judge has no such case.
[[nodiscard]] CheckReport checkOneCase(Solution& solution, const Scenario& scenario,
                                       std::chrono::milliseconds limit, const Progress& progress = {});

} // namespace knightfall
