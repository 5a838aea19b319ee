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
    /// The mass that is on the board, lost and reached, in that order. Only JSON needs these.
    std::vector<Amount> totals{};
    std::optional<SolvedLongRun> longRun{};
    std::optional<Simulation> simulation{};
};

/// The number and a line end. A count or a residue has all its digits in any case.
[[nodiscard]] std::string answerLine(const Amount& amount, Digits digits);
[[nodiscard]] std::string asLines(const SolveResults& results);
[[nodiscard]] std::string asJson(const SolveResults& results, bool withAnswer);
/// Why the answer is 0, or why a square adds nothing to it. Empty if there is nothing to explain.
[[nodiscard]] std::string warningOn(const SolveResults& results);

} // namespace knightfall
