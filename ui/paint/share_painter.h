#pragma once

#include "ui/paint/style.h"
#include "ui/text/answer.h"

#include <QRectF>

class QPainter;

namespace knightfall {

/// The height that `paintShares()` needs with its legend in that many columns; 0 without shares.
[[nodiscard]] double sharesHeight(const std::vector<Share>& shares, int columns);

/// The bar that splits 100% into its shares, above its legend.
void paintShares(QPainter& painter, const std::vector<Share>& shares, const Style& style, const QRectF& area,
                 int columns);

/// The colour of an answer: that of its share, where one share is all of it.
[[nodiscard]] QColor answerColor(Ask ask, const Colors& colors);

} // namespace knightfall
