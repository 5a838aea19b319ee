#pragma once

#include <QString>

namespace knightfall {

/// `text` as LaTeX sets it without any package. Nothing in it stays a command, and mathematical signs become
/// formulas.
[[nodiscard]] QString latexText(const QString& text);

} // namespace knightfall
