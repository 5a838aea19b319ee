#pragma once

// What a program's last words say of why it ended, and where.

#include "ui/check/guarded_process.h"
#include "ui/check/solution.h"

namespace knightfall {

/// For a process that has failed. The message ends with the line of the learner's code, if its errors name
/// one.
[[nodiscard]] Reply crashOf(const GuardedProcess& process);

/// For a solution's own message about an error that it has survived.
[[nodiscard]] Reply crashWith(const QString& message);

/// The first line of the solution that such a message, or a compiler's, names.
[[nodiscard]] std::optional<int> lineNamedIn(const QString& message);

} // namespace knightfall
