#pragma once

#include <QIcon>

namespace knightfall {

[[nodiscard]] QIcon programIcon();

enum class Symbol { First, Previous, Play, Pause, Next, Last, FarBack, FarOn, Start, Hole, Trap, Goal };
/// Drawn in the palette's colours, at any size.
[[nodiscard]] QIcon symbolIcon(Symbol symbol);

} // namespace knightfall
