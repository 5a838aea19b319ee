#pragma once

#include "ui/render/lesson/programs.h"
#include "ui/render/lesson/scenes.h"
#include "ui/render/paint/style.h"

namespace knightfall {

/// The lines of `program` that are at work in the scene, by their numbers, each with its colour.
[[nodiscard]] std::map<int, QColor> litLines(const Program& program, const LessonScene& scene,
                                             const Colors& colors);

} // namespace knightfall
