#pragma once

#include "ui/render/paint/board_geometry.h"
#include "ui/render/paint/style.h"
#include "ui/render/picture.h"

namespace knightfall {

/// What every painter of the board needs. It only refers to its parts, and lives for one painting.
struct Scene {
    const Picture& picture;
    const Style& style;
    const BoardGeometry& geometry;
};

} // namespace knightfall
