#pragma once

#include "core/method/replay.h"

#include <QByteArray>

namespace knightfall {

/// Reads what `recorder.py` writes. A part that is missing or malformed reads as empty or 0.
[[nodiscard]] Recording readRecording(const QByteArray& json);

} // namespace knightfall
