#pragma once

#include "ui/paint/style.h"
#include "ui/text/totals.h"

#include <QRectF>

class QPainter;

namespace knightfall {

/// The height that `paintPortions()` needs with its legend in that many columns; 0 without portions.
[[nodiscard]] double portionsHeight(const std::vector<Portion>& portions, int columns);

/// The bar that splits 100% into its portions, above its legend.
void paintPortions(QPainter& painter, const std::vector<Portion>& portions, const Style& style,
                   const QRectF& area, int columns);

/// The height that `paintLedger()` needs for that many lines.
[[nodiscard]] double ledgerHeight(int lines);
void paintLedger(QPainter& painter, const Ledger& ledger, const Colors& colors, const QRectF& area);

/// An answer that is exactly one portion has that portion's colour. Any other is in ink.
[[nodiscard]] QColor answerColor(Ask ask, const Colors& colors);

} // namespace knightfall
