#include "ui/render/paint/board_painter.h"

#include "ui/render/paint/key_painter.h"
#include "ui/render/paint/label_painter.h"

#include <QPainter>

namespace knightfall {
namespace {

constexpr double keyGap = 34;
constexpr QMarginsF boardMargins(36, 20, keyGap + keyWidth, 20);

} // namespace

BoardGeometry layOutBoard(const QRectF& area, const Picture& picture, double pixelRatio, Zoom zoom)
{
    return {area.marginsRemoved(boardMargins), picture.frame.board(), picture.heatmap.gutter, pixelRatio,
            zoom};
}

double boardHeightFor(const Picture& picture, double width)
{
    return layOutBoard({0, 0, width, 1e6}, picture, 2).extent().marginsAdded(boardMargins).height();
}

void paintBoard(QPainter& painter, const Scene& scene)
{
    const QRectF extent = scene.geometry.extent();
    const QRectF viewport = scene.geometry.viewport();
    const SquarePainter squares(scene);
    painter.save();
    painter.setClipRect(viewport.adjusted(-1, -1, 1, 1), Qt::IntersectClip);
    squares.paint(painter);
    paintValues(painter, scene, squares);
    painter.restore();

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintStart(painter, scene);
    paintCoordinates(painter, scene);
    const double keyHeight = std::min(std::max(extent.height(), 260.0), viewport.height());
    paintKeys(painter, scene,
              {extent.right() + keyGap, extent.center().y() - keyHeight / 2, keyWidth, keyHeight});
    painter.restore();
}

} // namespace knightfall
