#pragma once

#include "ui/render/frame/frame.h"
#include "ui/render/paint/style.h"

#include <QRectF>

namespace knightfall {

enum class LegendLayout { Rows, Columns };

/// The height that `paintShares()` needs.
[[nodiscard]] double sharesHeight(const Frame& frame, LegendLayout layout);

/// The bar that splits 100% into reached, on the board, lost this move and lost before, above its legend.
void paintShares(QPainter& painter, const Frame& frame, const Style& style, const QRectF& area,
                 LegendLayout layout);

} // namespace knightfall
