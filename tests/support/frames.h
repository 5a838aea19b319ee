#pragma once

#include "ui/render/frame/frame.h"

namespace knightfall::testing {

/// A finished frame: surveyed, with its field, and with its exact figures if they are within the limit.
[[nodiscard]] Frame frameOf(const Scenario& scenario, int move, Map map = Map::Position);

} // namespace knightfall::testing
