#pragma once

// The bottom-up lesson: two tables side by side, and the arithmetic beneath them.

#include "ui/method/scenes.h"
#include "ui/paint/grid_painter.h"

namespace knightfall {

struct TableLayout {
    Grid before;
    Grid after;
    QRectF arithmetic;

    [[nodiscard]] static TableLayout within(const QRectF& room, int side);
    /// The tables fill `room`, and the arithmetic has a place of its own.
    [[nodiscard]] static TableLayout apart(const QRectF& room, const QRectF& arithmetic, int side);
};

/// What is read and what is written have these colours, in the tables, the arithmetic and the program alike.
[[nodiscard]] QColor readColor(const Colors& colors);
[[nodiscard]] QColor writtenColor(const Colors& colors);

/// While the scene is hidden, nothing that is painted depends on the square's value.
void paintTables(QPainter& painter, const TableLayout& layout, const TableScene& scene, const Style& style);

} // namespace knightfall
