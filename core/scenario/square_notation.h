#pragma once

// How people write what belongs to single squares: starts, jumps and own moves. The parsers behave as those
// of notation.h do, and read squares of `scenario`. `SQUARES` is one square, or the rectangle `A..B`.

#include "core/scenario/starts.h"
#include "core/scenario/weight_review.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace knightfall {

/// Gives the scenario its starts. Each text is `SQUARES` or `SQUARES:WEIGHT`; or there is only `all`.
void parseStartsInto(std::string_view what, std::span<const std::string> texts, Scenario& scenario,
                     WeightReview& review);
/// Each text is `FROM:TO`.
[[nodiscard]] std::map<Square, Square> parseJumps(std::string_view what, std::span<const std::string> texts,
                                                  const Scenario& scenario);
/// Each text is `SQUARES:MOVE` or `SQUARES:MOVE:WEIGHT`.
[[nodiscard]] std::map<Square, std::vector<Step>> parseStepsAt(std::string_view what,
                                                               std::span<const std::string> texts,
                                                               const Scenario& scenario,
                                                               WeightReview& review);

/// Each list reads back through its parser, and is empty if the scenario has none.
[[nodiscard]] std::vector<std::string> startTexts(const Scenario& scenario);
[[nodiscard]] std::vector<std::string> jumpTexts(const Scenario& scenario);
[[nodiscard]] std::vector<std::string> stepAtTexts(const Scenario& scenario);

} // namespace knightfall
