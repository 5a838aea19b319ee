#pragma once

#include "ui/method/table_state.h"

#include <QString>

namespace knightfall {

/// The practice question about the current step of filling the table.
[[nodiscard]] QString quizText(const TableState& state, Quiz quiz);
/// The label of the box in which the learner types the answer.
[[nodiscard]] QString quizLabel(const TableState& state, Quiz quiz);
/// The question; after a first wrong answer, a hint; and at the end, the right answer.
[[nodiscard]] QString exerciseText(const TableState& state, const Exercise& exercise);

} // namespace knightfall
