#pragma once

#include "ui/render/paint/style.h"
#include "ui/render/picture.h"

#include <QRectF>

namespace knightfall {

enum class LegendLayout { Rows, Columns };

/// The height that `paintShares()` needs.
[[nodiscard]] double sharesHeight(const Picture& picture, LegendLayout layout);

/// The bar that splits 100% into reached, on the board, lost this move and lost before, above its legend.
void paintShares(QPainter& painter, const Picture& picture, const Style& style, const QRectF& area,
                 LegendLayout layout);

} // namespace knightfall
