#pragma once

#include "core/method/replay.h"

#include <QByteArray>

namespace knightfall {

/// Reads what `recorder.py` writes. What is not as it should be is left out.
[[nodiscard]] Recording readRecording(const QByteArray& json);

} // namespace knightfall
