#pragma once

#include <QString>

#include <chrono>

namespace knightfall {

/// `42%`, or once the pace is known, `42%, about 3 min left`. `done` is from 0 to 1, after `elapsed`.
[[nodiscard]] QString progressText(double done, std::chrono::milliseconds elapsed);

} // namespace knightfall
