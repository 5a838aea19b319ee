#pragma once

#include <functional>

class QObject;

namespace knightfall {

// Ctrl+C, a kill and a closed terminal would end the program in the middle of a file. These put that off
// until the program has cleaned up.

/// From now on such a signal is only noted. One that the caller of the program ignores stays ignored.
void deferStopSignals();

[[nodiscard]] bool stopSignalCaught();

/// Calls `stop` from the event loop when one is caught, for as long as `context` lives.
void onStopSignal(QObject* context, const std::function<void()>& stop);

/// Ends the program as the caught signal would have. Does nothing if none was caught.
void endByCaughtSignal();

} // namespace knightfall
