#pragma once

#include "ui/method/listing.h"
#include "ui/method/scenes.h"
#include "ui/paint/style.h"

namespace knightfall {

/// The lines of `program` that are at work in the scene, by their numbers, each with its colour.
[[nodiscard]] std::map<int, QColor> litLines(const Program& program, const LessonScene& scene,
                                             const Colors& colors);

} // namespace knightfall
