#pragma once

#include "ui/method/table_state.h"

#include <QString>

namespace knightfall {

/// The question about the state's step.
[[nodiscard]] QString quizText(const TableState& state, Quiz quiz);
/// What stands before the box for its answer.
[[nodiscard]] QString quizLabel(const TableState& state, Quiz quiz);
/// The question; after a first wrong answer, a hint; and at the end, the right answer.
[[nodiscard]] QString exerciseText(const TableState& state, const Exercise& exercise);

} // namespace knightfall
