#pragma once

// Where a walk sets out: from one square, or from one that is drawn among several. A scenario has three
// fields for that, which override each other, so they are read and written only here.

#include "core/scenario/moves.h"

#include <map>
#include <optional>
#include <set>

namespace knightfall {

/// Each start with its weight.
using Starts = std::map<Square, Weight>;

/// A valid scenario has at least one start.
[[nodiscard]] Starts startsOf(const Scenario& scenario);
[[nodiscard]] std::set<Square> startSquares(const Scenario& scenario);
[[nodiscard]] std::int64_t countOfStarts(const Scenario& scenario);
/// The start, unless it is drawn among several.
[[nodiscard]] std::optional<Square> onlyStart(const Scenario& scenario);
/// The first start in reading order.
[[nodiscard]] Square firstStart(const Scenario& scenario);
/// A rectangle that holds all the starts.
[[nodiscard]] Region regionOfStarts(const Scenario& scenario);

[[nodiscard]] bool isStart(const Scenario& scenario, Square square);
/// Whether the starts were given as "every free square". A list that happens to name them all is not that.
[[nodiscard]] bool startsAnywhere(const Scenario& scenario);
[[nodiscard]] bool startsOnAGoal(const Scenario& scenario);
/// Whether every start has the weight 1.
[[nodiscard]] bool hasUnweightedStarts(const Scenario& scenario);
[[nodiscard]] bool hasSameStarts(const Scenario& a, const Scenario& b);
[[nodiscard]] Weight totalWeight(const Starts& starts);

void setStart(Scenario& scenario, Square start);
/// `starts` must have at least one square.
void setStarts(Scenario& scenario, Starts starts);
void setStartsAnywhere(Scenario& scenario);
void copyStarts(const Scenario& from, Scenario& to);

} // namespace knightfall
