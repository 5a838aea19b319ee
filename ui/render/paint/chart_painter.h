#pragma once

#include "ui/render/paint/axis.h"
#include "ui/render/paint/style.h"
#include "ui/render/picture.h"

#include <knightfall/simulation.h>

#include <QRectF>

class QPainter;

namespace knightfall {

/// Whether the walk has anything to chart: whether any of it ever ends.
[[nodiscard]] bool hasChart(const Picture& picture);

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
    ChartLayout(const Picture& picture, const QRectF& area);

    ChartPlot totals;
    /// What each move ends. A low chart has no room for it.
    std::optional<ChartPlot> perMove;
};

/// Both plots, with the picture's move marked. `simulation`, if not null, is of the same scenario, and is
/// drawn with its 95% interval over the exact curve.
void paintChart(QPainter& painter, const Picture& picture, const Style& style, const QRectF& area,
                const Simulation* simulation = nullptr);

} // namespace knightfall
