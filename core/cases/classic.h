#pragma once

// The scenarios that the lessons are about: LeetCode's problem, within its limits.

#include "core/cases/batch.h"

#include <optional>

namespace knightfall {

/// The classic case that keeps as much as it can of the scenario's board, moves and start.
[[nodiscard]] Case nearestClassic(const Scenario& scenario);

/// Empty unless the scenario is a classic case.
[[nodiscard]] std::optional<Case> asClassic(const Scenario& scenario);

} // namespace knightfall
