#pragma once

// The pages under the chart. Only the visible one does any work.

#include "ui/window/menus/menus.h"

class QWidget;

namespace knightfall {

class WalkView;

/// The sum behind the explained square.
[[nodiscard]] QWidget* squarePage(Inspector& inspector, const ExplainActions& actions);

/// The expected moves and the decay rate.
[[nodiscard]] QWidget* longRunPage(Experiments& experiments);

/// One random walk, or many.
[[nodiscard]] QWidget* simulationPage(Experiments& experiments, const WalkView& view,
                                      const SimulationActions& actions);

} // namespace knightfall
