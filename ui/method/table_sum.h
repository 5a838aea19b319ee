#pragma once

#include "ui/method/table_scene.h"
#include "ui/text/explanation_text.h"

namespace knightfall {

/// The squares of the earlier table that the step is shown to read. In practice, they are the learner's
/// picks.
[[nodiscard]] std::vector<Square> squaresRead(const TableScene& scene);

/// The step's arithmetic. A piece that stands for what is dropped has a square, which is off the board.
[[nodiscard]] std::vector<SumPiece> arithmeticOf(const TableScene& scene);

} // namespace knightfall
