#pragma once

#include <QString>

namespace knightfall {

/// For LeetCode's code in a language that has no harness: a sentence, the lines that make it a
/// program, and the commands that build and check that. Empty for any other code.
[[nodiscard]] QString howToMakeACommand(const QString& source);

} // namespace knightfall
