#pragma once

// The pages beside the explanation. Only the visible one does any work.

#include "ui/window/explore/experiments.h"
#include "ui/window/explore/explore.h"

class QWidget;

namespace knightfall {

class WalkView;

/// The expected moves and the decay rate.
[[nodiscard]] QWidget* longRunPage(WalkView& view);

/// One random walk, or many.
[[nodiscard]] QWidget* simulationPage(Experiments& experiments, const WalkView& view,
                                      const ExploreActions& actions);

} // namespace knightfall
