#pragma once

// Check, for the problems next door.

#include "core/cases/neighbours.h"
#include "core/mistakes/counting.h"
#include "ui/check/solution.h"
#include "ui/check/verdict.h"
#include "ui/languages/language.h"

namespace knightfall {

/// The problem whose function the code has, unless it has that of the classic one too. Otherwise null.
[[nodiscard]] const Neighbour* neighbourOfCode(const QString& source);

struct NeighbourReport {
    struct Failure {
        Neighbour::Numbers numbers;
        double expected = 0;
        Reply reply;
        /// Whether the case is right when no other comes before it.
        bool isRightAlone = false;
    };

    const Neighbour* problem = nullptr;
    int cases = 0;
    /// The smallest case that failed.
    std::optional<Failure> failure{};
    std::optional<CountMistake> mistake{};
    QStringList notes{};
};

/// As `checkSolution()`.
[[nodiscard]] NeighbourReport checkNeighbour(const Neighbour& problem, const Language& language,
                                             const QString& source, std::chrono::milliseconds limit,
                                             const Progress& progress = {});

[[nodiscard]] Verdict verdictOn(const NeighbourReport& report);

} // namespace knightfall
