#pragma once

#include "ui/picture/view_options.h"

namespace knightfall {

/// Gives the application Knightfall's style and font, in light or dark colours, or with no theme, in the
/// desktop's.
void applyTheme(std::optional<Theme> theme);

} // namespace knightfall
