#include "ui/paint/board_painter.h"

#include "ui/paint/coordinate_painter.h"
#include "ui/paint/jump_painter.h"
#include "ui/paint/key_painter.h"
#include "ui/paint/label_painter.h"
#include "ui/paint/landing_painter.h"
#include "ui/paint/lettering.h"
#include "ui/paint/pile_painter.h"
#include "ui/paint/start_painter.h"
#include "ui/paint/triangle_painter.h"
#include "ui/text/tr.h"

#include <QMarginsF>
#include <QPainter>
#include <QPainterPath>

namespace knightfall {
namespace {

constexpr double keyGap = 20;

/// The number of characters in the longest name of a row.
double longestRowName(const Picture& picture)
{
    const Region region = picture.frame.region;
    return static_cast<double>(picture.hasTriangle()
                                   ? countText(picture.scenario().moves).size()
                                   : std::max(picture.names.rowLabel(region.origin.row).size(),
                                              picture.names.rowLabel(region.last().row).size()));
}

Surround surroundOf(const Picture& picture)
{
    constexpr double rimHeight = 13;
    return {.gutter = picture.heatmap.gutter,
            .hasTrueSquares = picture.showsLandings(),
            .rim = picture.hasRim() ? QSizeF(rimHeight + 6.5 * (longestRowName(picture) - 1), rimHeight)
                                    : QSizeF(0, 0)};
}

/// The room for the keys, and for coordinates that have no rim.
QMarginsF marginsFor(const Picture& picture, ColourKeys keys = ColourKeys::Shown)
{
    const double right = keys == ColourKeys::Shown ? roomForKeys() : 0;
    if (picture.hasRim())
        return {0, 0, right, 0};
    const double left = 12 + 8 * longestRowName(picture);
    // Chess names its columns beneath the board, and indexes stand above it.
    if (picture.names.coordinates() == Coordinates::Chess)
        return {left, 2, right, 17};
    return {left, 16, right, 3};
}

/// Without a rim, the board's outline may lie just outside the viewport.
QRectF clipOf(const Scene& scene)
{
    const double beyond = scene.picture.hasRim() ? 0 : 2;
    return scene.geometry.viewport().adjusted(-beyond, -beyond, beyond, beyond);
}

/// The outline of a folded line, whose lowest row may be short.
QPainterPath outlineOfFold(const Scene& scene)
{
    const int inShortRow = scene.picture.frame.board().columns % scene.picture.drawnSize().columns;
    QRectF shortRow;
    QRectF fullRows;
    forEachSquare(scene.geometry.visible(), [&](Square square) {
        QRectF& part = square.column < inShortRow ? shortRow : fullRows;
        part |= scene.geometry.rect(square);
    });
    QPainterPath both;
    both.setFillRule(Qt::WindingFill);
    both.addRect(fullRows);
    if (inShortRow > 0)
        both.addRect(shortRow.adjusted(0, -1, 0, 0));
    return both.simplified();
}

/// A firm line, just outside the squares.
void paintEdge(QPainter& painter, const Scene& scene)
{
    const bool isFirm = scene.geometry.side() >= 30 && !scene.picture.hasRim();
    const double line = scene.style.snapped(isFirm ? 2 : 1.2);
    const QRectF outline = scene.geometry.rect(scene.picture.frame.region);
    const QColor color = mix(scene.style.colors().paper, scene.style.colors().ink, 0.82);
    // What leaves a wrapped board comes in again, so its edge is no barrier.
    const Qt::PenStyle kind = scene.picture.scenario().edge == EdgeRule::Wrap ? Qt::DashLine : Qt::SolidLine;
    painter.setPen(QPen(color, line, kind, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    switch (scene.picture.shape) {
    case BoardShape::Grid:
    case BoardShape::Line:
        painter.drawRect(outline.adjusted(-line / 2, -line / 2, line / 2, line / 2) &
                         scene.geometry.viewport().adjusted(-9, -9, 9, 9));
        break;
    case BoardShape::FoldedLine:
        painter.drawPath(outlineOfFold(scene));
        break;
    case BoardShape::EndlessLine:
        // An endless line has its two sides, and no ends.
        for (const double top : {outline.top() - line, outline.bottom()})
            painter.fillRect(QRectF(outline.left(), top, outline.width(), line), color);
        break;
    case BoardShape::EndlessGrid:
        break;
    }
}

/// The names that stand on the squares themselves.
void paintNames(QPainter& painter, const Scene& scene, const std::function<QColor(Square)>& background)
{
    paintOwnNames(painter, scene);
    if (scene.picture.shape == BoardShape::FoldedLine)
        paintNumbersOfSquares(painter, scene, background);
}

/// What stands on the board until its values are known, or in their place.
void paintMissingField(QPainter& painter, const Scene& scene)
{
    const Outcome<Field>& field = scene.picture.heatmap.field;
    const QRectF viewport = scene.geometry.viewport();
    const Colors& colors = scene.style.colors();
    painter.setFont(textFont(TextSize::Body));
    const double widest =
        std::clamp(scene.geometry.extent().width() * 0.7, std::min(240.0, viewport.width()), 380.0);
    const QStringList lines = wrappedLines(field.isPending() ? tr("Solving…") : sentence(field.reason()),
                                           painter.font(), widest - 2 * spacing::wide);
    constexpr double lineHeight = 20;
    QRectF plate(0, 0, widest, lineHeight * static_cast<double>(lines.size()) + 2 * spacing::wide);
    plate.moveCenter(viewport.center());
    painter.setPen(colors.rule);
    painter.setBrush(colors.paper);
    painter.drawRoundedRect(plate, spacing::gap, spacing::gap);
    for (double y = plate.top() + spacing::wide + lineHeight / 2; const QString& line : lines) {
        drawLabel(painter, {plate.center().x(), y}, Qt::AlignCenter, line, colors.ink);
        y += lineHeight;
    }
}

} // namespace

double roomForKeys()
{
    return keyGap + keyWidth;
}

BoardGeometry layOutBoard(const QRectF& area, const Picture& picture, double pixelRatio, Zoom zoom,
                          ColourKeys keys)
{
    const QRectF room = area.marginsRemoved(marginsFor(picture, keys));
    if (picture.shape == BoardShape::FoldedLine) {
        BoardGeometry folded(room, picture.drawnSize(), {}, pixelRatio, zoom);
        folded.foldLine(picture.frame.board().columns);
        return folded;
    }
    const auto within = [&](double height, Zoom chosen) {
        return BoardGeometry({room.topLeft(), QSizeF(room.width(), height)}, picture.frame.region,
                             surroundOf(picture), pixelRatio, chosen);
    };
    if (!picture.hasTriangle())
        return within(room.height(), zoom);
    const double strip = within(std::clamp(room.height() / 4, 44.0, 130.0), {}).extent().height() + 2;
    BoardGeometry geometry = within(strip, zoom);
    geometry.setRoomBeneath(room.height() - strip);
    return geometry;
}

double boardHeightFor(const Picture& picture, double width)
{
    const double board =
        layOutBoard({0, 0, width, 1e6}, picture, 2).extent().marginsAdded(marginsFor(picture)).height();
    return board + (picture.hasTriangle() ? 26 + 40.0 * (picture.scenario().moves + 1) : 0);
}

QRectF keyArea(const Scene& scene)
{
    const BoardGeometry& geometry = scene.geometry;
    const QRectF room = geometry.room();
    const bool hasTriangle = scene.picture.hasTriangle();
    const QRectF beside = hasTriangle ? room : geometry.rect(geometry.visible()) & geometry.viewport();
    const double height = std::min(std::max(beside.height(), 380.0), room.height());
    return {geometry.extent().right() + keyGap,
            (hasTriangle ? room : geometry.extent()).center().y() - height / 2, keyWidth, height};
}

bool canShowPassage(const Scene& scene)
{
    return scene.picture.heatmap.earlier && drawsEachSquare(scene.geometry);
}

void paintPassage(QPainter& painter, const Scene& scene, ColourKeys keys)
{
    const SquarePainter squares(scene);
    painter.save();
    painter.setClipRect(clipOf(scene), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(scene.geometry.extent().adjusted(-2, -2, 2, 2), scene.style.colors().paper);
    squares.paint(painter);
    paintPiles(painter, scene);
    paintLandings(painter, scene, ValueLayout());
    paintEdge(painter, scene);
    paintJumps(painter, scene);
    paintOwnMoves(painter, scene, squares);
    paintStarts(painter, scene);
    paintAskedSquares(painter, scene);
    paintNames(painter, scene, [&](Square square) { return squares.fill(square); });
    if (scene.picture.hasRim())
        paintCoordinates(painter, scene);
    painter.restore();
    if (keys == ColourKeys::Shown) {
        painter.fillRect(keyArea(scene).adjusted(0, -spacing::hair, 0, spacing::hair),
                         scene.style.colors().paper);
        paintKeys(painter, scene, layOutValues(scene), keyArea(scene));
    }
}

void paintBoard(QPainter& painter, const Scene& scene, BoardLook look, ColourKeys keys)
{
    const QRectF extent = scene.geometry.extent();
    const Colors& colors = scene.style.colors();
    const SquarePainter squares(scene);
    const ValueLayout values = layOutValues(scene);

    painter.save();
    painter.setClipRect(clipOf(scene), Qt::IntersectClip);
    squares.paint(painter);
    paintPiles(painter, scene);
    paintLandings(painter, scene, look == BoardLook::Full ? values : ValueLayout());
    if (look == BoardLook::Receded) {
        QColor veil = colors.paper;
        veil.setAlphaF(static_cast<float>(recession));
        painter.fillRect(extent, veil);
    }
    paintEdge(painter, scene);
    paintJumps(painter, scene);
    paintStarts(painter, scene);
    if (look == BoardLook::Full) {
        paintOwnMoves(painter, scene, squares);
        paintValues(painter, scene, squares, values);
        paintAskedSquares(painter, scene);
    }
    const auto background = [&](Square square) {
        return look == BoardLook::Full ? squares.fill(square) : colors.paper;
    };
    paintNames(painter, scene, background);
    painter.restore();

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!scene.picture.heatmap.field)
        paintMissingField(painter, scene);
    if (!scene.picture.names.namesEverySquare() && scene.picture.shape != BoardShape::FoldedLine)
        paintCoordinates(painter, scene);
    if (scene.picture.hasTriangle() && scene.picture.heatmap.field)
        paintTriangle(painter, scene);
    if (keys == ColourKeys::Shown)
        paintKeys(painter, scene, values, keyArea(scene));
    painter.restore();
}

} // namespace knightfall
