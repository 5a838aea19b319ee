#pragma once

#include "core/questions/random_mover.h"

#include <knightfall/simulation.h>

namespace knightfall {

/// Follows walks to their end, and sets what `simulation` has for a question with no last move. Its `walks`
/// and `question` must be set already. `threads` is as for `simulate()`.
void simulateLongRun(Simulation& simulation, const Scenario& scenario, const RandomMover& mover, int threads,
                     const Progress& progress);

} // namespace knightfall
