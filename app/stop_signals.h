#pragma once

#include <knightfall/progress.h>

namespace knightfall {

// Ctrl+C, a kill and a closed terminal would end the program in the middle of a file. These functions put
// off the end until the program has cleaned up.

/// Runs `work`. If such a signal comes, a progress from `untilStopSignal()` unwinds the work, and the program
/// then ends as the signal would have ended it. A signal that the program's caller ignores stays ignored.
void withCleanStop(const std::function<void()>& work);

/// A progress that throws once a stop signal has come. Until then it tells `report`, which may be empty.
[[nodiscard]] Progress untilStopSignal(Progress report);

} // namespace knightfall
