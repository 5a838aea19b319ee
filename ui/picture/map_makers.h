#pragma once

// One function for each map, which only maps.cpp names, and the recurrences that those functions share.

#include "ui/picture/maps.h"
#include "ui/text/number_text.h"

namespace knightfall {

[[nodiscard]] Heatmap positionMap(const Frame& frame, const ViewOptions& view);
[[nodiscard]] Heatmap survivalMap(const Frame& frame, const ViewOptions& view);

[[nodiscard]] Heatmap lifetimeMap(const Frame& frame, const ViewOptions& view);
[[nodiscard]] Heatmap reachMap(const Frame& frame, const ViewOptions& view);
[[nodiscard]] Heatmap visitsMap(const Frame& frame, const ViewOptions& view);
[[nodiscard]] Heatmap shareMap(const Frame& frame, const ViewOptions& view);

/// The maps of paths need a frame whose tally is paths.
[[nodiscard]] Heatmap standingPathsMap(const Frame& frame, const ViewOptions& view);
[[nodiscard]] Heatmap lastingPathsMap(const Frame& frame, const ViewOptions& view);

/// How the map of where the piece is follows from the move before. `lead` says what its sum means.
[[nodiscard]] Recurrence forwardRecurrence(const Frame& frame, const QString& lead);
/// How a map of how long walks last follows from one move fewer. `lead` has a `%1` for those moves.
[[nodiscard]] Recurrence backwardRecurrence(const Frame& frame, const QString& lead);

} // namespace knightfall
