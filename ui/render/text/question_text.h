#pragma once

#include "ui/render/picture.h"

#include <vector>

namespace knightfall {

/// `e4`, `e4 or d5`, `the 7 marked squares`. There must be at least one.
[[nodiscard]] QString placesText(const Picture& picture, const std::set<Square>& squares);

/// `Is it still on the board after 4 moves?`, about the squares that the picture's view has chosen.
[[nodiscard]] QString questionText(const Picture& picture, Ask ask);

/// The questions that make sense for a scenario.
[[nodiscard]] std::vector<Ask> questionsFor(const Scenario& scenario);

} // namespace knightfall
