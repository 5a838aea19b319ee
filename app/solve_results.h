#pragma once

// What `solve` has found, and how it is printed.

#include "core/questions/answerer.h"

#include <knightfall/simulation.h>

namespace knightfall {

struct SolveResults {
    Scenario scenario;
    Question question;
    Digits digits = Digits::Decimals;
    Answer answer{};
    /// On the board, lost and reached, for JSON only.
    std::vector<Amount> totals{};
    std::optional<SolvedLongRun> longRun{};
    std::optional<Simulation> simulation{};
};

/// The number and a line end. A count or a residue has all its digits in any case.
[[nodiscard]] std::string answerLine(const Amount& amount, Digits digits);
[[nodiscard]] std::string asLines(const SolveResults& results);
[[nodiscard]] std::string asJson(const SolveResults& results, bool withAnswer);
/// Empty where the number speaks for itself.
[[nodiscard]] std::string warningOn(const SolveResults& results);

} // namespace knightfall
