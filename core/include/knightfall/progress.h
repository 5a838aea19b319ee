#pragma once

#include <functional>

namespace knightfall {

/// Called now and then during long work, on the calling thread, with the share done from 0 to 1.
/// It may be empty. To cancel the work, throw from it.
using Progress = std::function<void(double done)>;

} // namespace knightfall
