#pragma once

// One function for each map, and what they share. Only maps.cpp calls them.

#include "ui/picture/maps.h"
#include "ui/text/number_text.h"

namespace knightfall {

[[nodiscard]] Heatmap positionMap(const Frame& frame, const ViewOptions& view);
[[nodiscard]] Heatmap survivalMap(const Frame& frame, const ViewOptions& view);

[[nodiscard]] Heatmap lifetimeMap(const Frame& frame, const ViewOptions& view);
[[nodiscard]] Heatmap reachMap(const Frame& frame, const ViewOptions& view);
[[nodiscard]] Heatmap visitsMap(const Frame& frame, const ViewOptions& view);
[[nodiscard]] Heatmap shareMap(const Frame& frame, const ViewOptions& view);

} // namespace knightfall
