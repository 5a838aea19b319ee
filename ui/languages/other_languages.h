#pragma once

#include <QString>

namespace knightfall {

/// For LeetCode's code in a language that has no harness: a sentence, and then the lines that make it a
/// command. Empty for any other code.
[[nodiscard]] QString howToMakeACommand(const QString& source);

} // namespace knightfall
