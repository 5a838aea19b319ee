#pragma once

#include "ui/method/table_state.h"
#include "ui/text/explanation_text.h"

namespace knightfall {

/// The squares of the earlier table that the step is shown to read. In practice, they are the learner's picks
/// until the first answer, unless the program pushes.
[[nodiscard]] std::vector<Square> squaresRead(const TableState& state);

/// The step's arithmetic. It has nothing that the program does not work out.
[[nodiscard]] std::vector<SumPiece> arithmeticOf(const TableState& state);

} // namespace knightfall
