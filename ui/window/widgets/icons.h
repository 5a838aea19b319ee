#pragma once

#include <QIcon>

namespace knightfall {

[[nodiscard]] QIcon programIcon();

enum class Symbol { Previous, Play, Pause, Next, FarBack, FarOn, Hole, Trap, Goal };
/// Drawn in the palette's colours, at any size.
[[nodiscard]] QIcon symbolIcon(Symbol symbol);

} // namespace knightfall
