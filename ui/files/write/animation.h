#pragma once

#include "ui/render/figure.h"

#include <functional>

namespace knightfall {

/// A looping GIF of moves 0 to `lastMove`, with one palette and a pause on the last.
///
/// A knight's picture inverts at every move, so it never strobes: a short walk shows every move at under two
/// a second, with its mass in flight, and a longer one shows at most a hundred moves, an even number
/// apart.
[[nodiscard]] QByteArray gifBytes(int lastMove, const std::function<Figure(int move)>& figureOf);

} // namespace knightfall
