#pragma once

#include "ui/picture/picture.h"

namespace knightfall::testing {

/// The picture of a finished frame.
[[nodiscard]] SharedPicture pictureOf(const Scenario& scenario, int move, const ViewOptions& view = {});

} // namespace knightfall::testing
