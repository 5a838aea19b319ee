#pragma once

#include "ui/paint/style.h"
#include "ui/picture/comparison.h"
#include "ui/text/number_text.h"

#include <knightfall/simulation.h>

#include <QRectF>

class QPainter;

namespace knightfall {

/// One plot over the moves.
struct ChartPlot {
    QRectF area;
    Axis axis;
    int lastMove = 1;

    /// The point for `value`, in the middle of the move's slot. All slots have the same width.
    [[nodiscard]] QPointF at(int move, Real value) const;
    [[nodiscard]] int moveAt(double x) const;
};

/// What `area` leaves for a plot beside its caption and its axes.
[[nodiscard]] QRectF plotWithin(const QRectF& area, bool isLogarithmic);
/// A line across the plot at each round value.
void paintValueTicks(QPainter& painter, const QRectF& plot, const Axis& axis, const NumberFormat& format,
                     const Style& style);
void paintMoveTicks(QPainter& painter, const ChartPlot& plot, const Colors& colors);

/// Where the plots of a chart over the moves lie, for painting and hit-testing alike.
struct ChartLayout {
    ChartLayout(const Pictures& pictures, const QRectF& whole);

    ChartPlot totals;
    /// The plot of what is lost or reached in each move. A low chart has none, nor has a comparison.
    std::optional<ChartPlot> perMove;
    /// The room for `paintCurves()`, if it has any.
    std::optional<QRectF> curves;
    /// Whether `curves` takes all the room, so that `totals` is not drawn.
    bool isOnlyCurves = false;
};

/// The pictures' chart, with their move marked. `simulation`, if not null, is of the same scenario, and is
/// drawn with its 95% interval over each exact curve. A comparison has one plot with the curves of both,
/// those of B dashed.
void paintChart(QPainter& painter, const Pictures& pictures, const Style& style, const QRectF& area,
                const Simulation* simulation = nullptr);

} // namespace knightfall
