#pragma once

// What a program's last words say of why it ended, and where.

#include "ui/check/guarded_process.h"
#include "ui/check/solution.h"

namespace knightfall {

/// The reply of a failed process. The message ends with the line of the learner's code, if that is known.
[[nodiscard]] Reply crashOf(const GuardedProcess& process);

/// The reply for a solution's own message about an error that it has survived.
[[nodiscard]] Reply crashWith(const QString& message);

/// The first line of the solution that the message of a crash, or of a compiler, names.
[[nodiscard]] std::optional<int> lineNamedIn(const QString& message);

} // namespace knightfall
