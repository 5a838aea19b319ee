#pragma once

#include "core/mistakes/diagnosis.h"
#include "ui/check/solution.h"
#include <memory>

namespace knightfall {

struct Failure {
    Attempt attempt;
    Reply reply;
};

struct CheckReport {
    /// Every case that was tried, in the order of trying.
    std::vector<Attempt> attempts;
    /// The smallest of them that failed.
    std::optional<Failure> failure;
    MistakesFound findings;
    /// Of the failure, where the language allows that and the solution has a table.
    std::shared_ptr<const CodeReplay> replay;
    /// As the solution gives them.
    QStringList notes;

    /// The line of the solution to look at: where it crashed, or wrote its first wrong square.
    [[nodiscard]] std::optional<int> line() const;
};

/// Tries a solution from the smallest case up, with `limit` for each. After a failure it shrinks that, and
/// goes on for a while, to learn enough for a diagnosis. Throws `InputError` if the solution cannot be run at
/// all.
[[nodiscard]] CheckReport checkSolution(Solution& solution, std::chrono::milliseconds limit,
                                        const Progress& progress = {});

} // namespace knightfall
