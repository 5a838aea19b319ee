#pragma once

#include "ui/paint/style.h"
#include "ui/picture/comparison.h"

#include <knightfall/simulation.h>

#include <QRectF>

class QPainter;

namespace knightfall {

/// Whether the walk has anything to chart: whether any of it ever ends, it spreads for ever, or the
/// question is about some squares.
[[nodiscard]] bool hasChart(const Picture& picture);
[[nodiscard]] bool hasChart(const Pictures& pictures);

/// Whether the chart runs over the moves. Otherwise it shows how the walks have spread.
[[nodiscard]] bool chartsTheMoves(const Pictures& pictures);

/// One plot over the moves.
struct ChartPlot {
    QRectF area;
    Axis axis;
    int lastMove = 1;

    /// Every move has a slot of the same width, and this is in its middle.
    [[nodiscard]] QPointF at(int move, Real value) const;
    [[nodiscard]] int moveAt(double x) const;
};

/// Where the plots of a chart lie, for painting and hit-testing alike.
struct ChartLayout {
    ChartLayout(const Pictures& pictures, const QRectF& area);

    ChartPlot totals;
    /// What each move ends. A low chart has no room for it, nor has a comparison.
    std::optional<ChartPlot> perMove;
};

/// Both plots, with the picture's move marked. `simulation`, if not null, is of the same scenario, and is
/// drawn with its 95% interval over each exact curve. A walk that only spreads gets `paintSpread()` instead.
/// A comparison has one plot with the curves of both, those of B dashed.
void paintChart(QPainter& painter, const Pictures& pictures, const Style& style, const QRectF& area,
                const Simulation* simulation = nullptr);

} // namespace knightfall
