#pragma once

#include "ui/picture/picture.h"

#include <knightfall/simulation.h>

namespace knightfall {

/// Paragraphs on what the simulated walks say at the picture's move, beside the exact answer. Both must be of
/// one scenario and one question.
[[nodiscard]] QString sampleText(const Simulation& simulation, const Picture& picture);

} // namespace knightfall
