#pragma once

#include "core/mistakes/diagnosis.h"
#include "ui/check/solution.h"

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
    std::optional<Diagnosis> diagnosis;
};

/// Tries a solution from the smallest case up, with `limit` for each. After a failure it goes on for a while,
/// to learn enough for a diagnosis. Throws `InputError` if the solution cannot be run at all.
[[nodiscard]] CheckReport checkSolution(Solution& solution, std::chrono::milliseconds limit,
                                        const Progress& progress = {});

} // namespace knightfall
