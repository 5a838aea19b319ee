#pragma once

#include "ui/picture/view_options.h"

namespace knightfall {

/// How many times its usual size the whole window must be, for its type to be as large as the system's. It is
/// at least 1, and no more than lets the window fit the screen.
[[nodiscard]] double enlargementForSystemFont();

/// Gives the application Knightfall's style and font, in light or dark colours, or with no theme, in the
/// desktop's.
void applyTheme(std::optional<Theme> theme);

} // namespace knightfall
