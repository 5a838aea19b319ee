#pragma once

#include <knightfall/simulation.h>

namespace knightfall {

/// The share of `count` among `walks`, with its Wilson interval.
[[nodiscard]] Estimate estimateOf(std::int64_t count, std::int64_t walks);

/// Follows further walks past the scenario's last move, and sets what `simulation` has for a question with no
/// last move.
void simulateLongRun(Simulation& simulation, const Scenario& scenario, const Progress& progress);

} // namespace knightfall
