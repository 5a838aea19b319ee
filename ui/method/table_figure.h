#pragma once

// A program with tables: two tables side by side, and the arithmetic beneath or beside them.

#include "ui/method/program.h"
#include "ui/method/table_state.h"
#include "ui/paint/grid_painter.h"

#include <QPainter>

namespace knightfall {

struct TableLayout {
    Grid before;
    Grid after;
    QRectF key;
    QRectF arithmetic;

    [[nodiscard]] static TableLayout within(const ProgramRoom& room, int side);
};

/// What is read, what is written and what falls have these colours, in the tables, the arithmetic and the
/// program alike.
[[nodiscard]] QColor readColor(const Colors& colors);
[[nodiscard]] QColor writtenColor(const Colors& colors);
[[nodiscard]] QColor fallColor(const Colors& colors);

/// What colours mean, in one line in the middle of `area`.
void paintColourKey(QPainter& painter, const QRectF& area,
                    const std::vector<std::pair<QColor, QString>>& entries, const Colors& colors);

/// Above a table: its name, and if there is room, what it holds.
void paintTableHeading(QPainter& painter, const Grid& grid, const QString& name, const QString& meaning,
                       const Colors& colors);

/// While the answer is hidden, nothing that is painted depends on the square's value.
void paintTables(QPainter& painter, const TableLayout& layout, const TableState& state, const Style& style);

} // namespace knightfall
