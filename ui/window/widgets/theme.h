#pragma once

#include "ui/picture/view_options.h"

namespace knightfall {

/// Gives the application the light or dark palette, or with none, the desktop's own again.
void applyTheme(std::optional<Theme> theme);

} // namespace knightfall
