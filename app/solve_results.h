#pragma once

// What `solve` has found, and how it is printed.

#include "core/questions/answerer.h"

#include <knightfall/simulation.h>

namespace knightfall {

struct SolveResults {
    Scenario scenario;
    Question question;
    ExactPart part = ExactPart::None;
    std::optional<std::int64_t> modulus{};
    /// The move at which an opened file shows the walk.
    int shownMove = 0;
    Answer answer{};
    /// On the board, lost and reached, for JSON only.
    std::vector<Amount> totals{};
    std::optional<LongRun> longRun{};
    std::optional<Simulation> simulation{};
};

/// The decimal, or the exact part that `part` names, and a line end.
[[nodiscard]] std::string answerLine(const Amount& amount, ExactPart part);
[[nodiscard]] std::string asLines(const SolveResults& results);
[[nodiscard]] std::string asJson(const SolveResults& results, bool withAnswer);
/// Empty where the number speaks for itself.
[[nodiscard]] std::string warningOn(const SolveResults& results);

} // namespace knightfall
