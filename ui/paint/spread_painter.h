#pragma once

#include "ui/paint/style.h"
#include "ui/picture/comparison.h"

#include <knightfall/simulation.h>

#include <QRectF>

class QPainter;

namespace knightfall {

/// The chance of each column after the picture's move, as bars, under the normal curve with the mean and
/// variance of as many free moves. A piece that keeps to one column gets its rows instead.
/// `simulation`, if not null, is of the same scenario, and is drawn as dots.
void paintSpread(QPainter& painter, const Picture& picture, const Style& style, const QRectF& area,
                 const Simulation* simulation);

/// The chances of `paintSpread()` for two walks, as a line for each.
void paintSpreads(QPainter& painter, const Pictures& pictures, const Style& style, const QRectF& area);

} // namespace knightfall
