#pragma once

// Where a walk sets out: from one square, or from one that is drawn among several.

#include "core/scenario/moves.h"

#include <map>
#include <set>

namespace knightfall {

/// Each start with its weight.
using Starts = std::map<Square, Weight>;

/// There is at least one.
[[nodiscard]] Starts startsOf(const Scenario& scenario);
[[nodiscard]] std::set<Square> startSquares(const Scenario& scenario);
/// In reading order.
[[nodiscard]] Square firstStart(const Scenario& scenario);
[[nodiscard]] bool isStart(const Scenario& scenario, Square square);
[[nodiscard]] bool hasSameStarts(const Scenario& a, const Scenario& b);
[[nodiscard]] Weight totalWeight(const Starts& starts);

/// A single one becomes the plain start. There must be at least one.
void setStarts(Scenario& scenario, Starts starts);
/// Every square without a mark, alike. Throws `InputError` if there are none, or too many.
[[nodiscard]] Starts everyFreeSquare(const Scenario& scenario);
/// Whether the starts are several, and just those.
[[nodiscard]] bool startsAnywhere(const Scenario& scenario);

} // namespace knightfall
