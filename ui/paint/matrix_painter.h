#pragma once

#include "core/long_run/transition_matrix.h"
#include "ui/paint/grid_painter.h"
#include "ui/picture/picture.h"

namespace knightfall {

/// Where the entries lie, with room above and to their left for the names of the states.
[[nodiscard]] Grid gridOf(const TransitionMatrix& matrix, const QRectF& area);

/// The matrix of the picture's scenario, as a heatmap. Lines part the absorbing states from the others.
void paintMatrix(QPainter& painter, const TransitionMatrix& matrix, const Picture& picture,
                 const Style& style, const QRectF& area);

} // namespace knightfall
