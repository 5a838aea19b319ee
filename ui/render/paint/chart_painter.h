#pragma once

#include "ui/render/paint/style.h"
#include "ui/render/picture.h"

#include <knightfall/simulation.h>

#include <QRectF>

namespace knightfall {

/// Two plots over the moves: the totals above, and what each move ends below. The frame's move is marked.
/// `simulation`, if not null, is of the same scenario, and is drawn with its 95% interval over the exact
/// curve.
void paintChart(QPainter& painter, const Frame& frame, const Style& style, const QRectF& area,
                const Simulation* simulation = nullptr);

/// The move nearest to `x` in a chart painted in `area`.
[[nodiscard]] int chartMoveAt(const Frame& frame, const QRectF& area, double x);

} // namespace knightfall
