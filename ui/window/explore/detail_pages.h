#pragma once

// Pages of text in the side panel. A page does no work while it is hidden.

class QWidget;

namespace knightfall {

class Experiments;
class WalkView;
struct ExploreActions;

/// Makes the page with the expected moves, the decay rate and each goal's chance of ever being reached.
[[nodiscard]] QWidget* longRunPage(WalkView& view);

/// Makes the page that reports on the one random walk and on the simulation.
[[nodiscard]] QWidget* simulationPage(Experiments& experiments, const WalkView& view,
                                      const ExploreActions& actions);

} // namespace knightfall
