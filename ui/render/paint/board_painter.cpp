#include "ui/render/paint/board_painter.h"

#include "ui/render/paint/key_painter.h"
#include "ui/render/paint/label_painter.h"
#include "ui/render/paint/lettering.h"

#include <QPainter>

namespace knightfall {
namespace {

constexpr double keyGap = 20;

QMarginsF marginsFor(const Picture& picture)
{
    const bool chess = picture.names.coordinates() == Coordinates::Chess;
    const double rowNames =
        12 + 8.0 * static_cast<double>(QString::number(picture.frame.board().rows).size());
    return {rowNames, chess ? 2.0 : 16.0, keyGap + keyWidth, chess ? 17.0 : 3.0};
}

/// A firm line, just outside the squares.
void paintEdge(QPainter& painter, const Scene& scene)
{
    const Board board = scene.picture.frame.board();
    const double line = scene.style.snapped(scene.geometry.side() >= 30 ? 2 : 1.4);
    const QRectF outline = scene.geometry.rect(SquareRange{{0, 0}, {board.rows, board.columns}});
    const Colors& colors = scene.style.colors();
    // What leaves a wrapped board comes in again, so its edge is no barrier.
    const Qt::PenStyle kind = scene.picture.scenario().edge == EdgeRule::Wrap ? Qt::DashLine : Qt::SolidLine;
    painter.setPen(QPen(mix(colors.paper, colors.ink, 0.82), line, kind, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(outline.adjusted(-line / 2, -line / 2, line / 2, line / 2) &
                     scene.geometry.viewport().adjusted(-9, -9, 9, 9));
}

/// What stands on the board until its values are known, or in their place.
void paintMissingField(QPainter& painter, const Scene& scene)
{
    const Outcome<Field>& field = scene.picture.heatmap.field;
    const QRectF viewport = scene.geometry.viewport();
    const Colors& colors = scene.style.colors();
    painter.fillRect(QRectF(viewport.left(), viewport.center().y() - 20, viewport.width(), 40), colors.paper);
    drawFitted(painter, viewport.center(), Qt::AlignCenter,
               field.isPending() ? tr("Solving…") : sentence(field.reason()), colors.ink, figureFont(14),
               viewport.width() - 12);
}

} // namespace

BoardGeometry layOutBoard(const QRectF& area, const Picture& picture, double pixelRatio, Zoom zoom)
{
    return {area.marginsRemoved(marginsFor(picture)), picture.frame.board(), picture.heatmap.gutter,
            pixelRatio, zoom};
}

double boardHeightFor(const Picture& picture, double width)
{
    return layOutBoard({0, 0, width, 1e6}, picture, 2).extent().marginsAdded(marginsFor(picture)).height();
}

void paintBoard(QPainter& painter, const Scene& scene, BoardLook look)
{
    const QRectF extent = scene.geometry.extent();
    const QRectF viewport = scene.geometry.viewport();
    const Colors& colors = scene.style.colors();
    const SquarePainter squares(scene);
    const ValueLayout values = layOutValues(scene);

    painter.save();
    painter.setClipRect(viewport.adjusted(-2, -2, 2, 2), Qt::IntersectClip);
    squares.paint(painter);
    if (look == BoardLook::Receded) {
        QColor veil = colors.paper;
        veil.setAlphaF(static_cast<float>(recession));
        painter.fillRect(extent, veil);
    }
    paintEdge(painter, scene);
    if (look == BoardLook::Full) {
        paintValues(painter, scene, squares, values);
        paintGutterValues(painter, scene, squares, values);
    }
    paintOwnNames(painter, scene, [&](Square square) {
        return look == BoardLook::Full ? squares.fill(square) : colors.paper;
    });
    painter.restore();

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!scene.picture.heatmap.field)
        paintMissingField(painter, scene);
    if (!scene.picture.names.hasOwnNames())
        paintCoordinates(painter, scene);
    const double boardHeight = (scene.geometry.rect(scene.geometry.visible()) & viewport).height();
    const double keyHeight = std::min(std::max(boardHeight, 300.0), viewport.height());
    paintKeys(painter, scene, values,
              {extent.right() + keyGap, extent.center().y() - keyHeight / 2, keyWidth, keyHeight});
    painter.restore();
}

} // namespace knightfall
