#pragma once

#include "ui/method/table_scene.h"

#include <QString>

namespace knightfall {

/// The question about the scene's step.
[[nodiscard]] QString quizText(const TableScene& scene, Quiz quiz);
/// What stands before the box for its answer.
[[nodiscard]] QString quizLabel(const TableScene& scene, Quiz quiz);
/// The question; after a first wrong answer, a hint; and at the end, the right answer.
[[nodiscard]] QString exerciseText(const TableScene& scene, const Exercise& exercise);

} // namespace knightfall
