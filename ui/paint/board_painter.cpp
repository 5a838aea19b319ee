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
QRectF clipOf(const BoardContext& context)
{
    const double beyond = context.picture.hasRim() ? 0 : 2;
    return context.geometry.viewport().adjusted(-beyond, -beyond, beyond, beyond);
}

/// The outline of a folded line, whose lowest row may be short.
QPainterPath outlineOfFold(const BoardContext& context)
{
    const int inShortRow = context.picture.frame.board().columns % context.picture.drawnSize().columns;
    QRectF shortRow;
    QRectF fullRows;
    forEachSquare(context.geometry.visible(), [&](Square square) {
        QRectF& part = square.column < inShortRow ? shortRow : fullRows;
        part |= context.geometry.rect(square);
    });
    QPainterPath both;
    both.setFillRule(Qt::WindingFill);
    both.addRect(fullRows);
    if (inShortRow > 0)
        both.addRect(shortRow.adjusted(0, -1, 0, 0));
    return both.simplified();
}

/// Draws the board's outline, just outside the squares.
void paintBoardEdge(QPainter& painter, const BoardContext& context)
{
    const bool isFirm = context.geometry.side() >= 30 && !context.picture.hasRim();
    const double line = context.style.snapped(isFirm ? 2 : 1.2);
    const QRectF outline = context.geometry.rect(context.picture.frame.region);
    const QColor color = mix(context.style.colors().paper, context.style.colors().ink, 0.82);
    // What leaves a wrapped board comes in again, so its edge is no barrier.
    const Qt::PenStyle kind =
        context.picture.scenario().edge == EdgeRule::Wrap ? Qt::DashLine : Qt::SolidLine;
    painter.setPen(QPen(color, line, kind, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    switch (context.picture.shape) {
    case BoardShape::Grid:
    case BoardShape::Line:
        painter.drawRect(outline.adjusted(-line / 2, -line / 2, line / 2, line / 2) &
                         context.geometry.viewport().adjusted(-9, -9, 9, 9));
        break;
    case BoardShape::FoldedLine:
        painter.drawPath(outlineOfFold(context));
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
void paintNames(QPainter& painter, const BoardContext& context,
                const std::function<QColor(Square)>& background)
{
    paintOwnNames(painter, context);
    if (context.picture.shape == BoardShape::FoldedLine)
        paintNumbersOfSquares(painter, context, background);
}

/// Draws a plate that says that the values are still being worked out, or why there are none.
void paintMissingField(QPainter& painter, const BoardContext& context)
{
    const Outcome<Field>& field = context.picture.heatmap.field;
    const QRectF viewport = context.geometry.viewport();
    const Colors& colors = context.style.colors();
    painter.setFont(textFont(TextSize::Body));
    const double widest =
        std::clamp(context.geometry.extent().width() * 0.7, std::min(240.0, viewport.width()), 380.0);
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

QRectF keyArea(const BoardContext& context)
{
    const BoardGeometry& geometry = context.geometry;
    const QRectF room = geometry.room();
    const bool hasTriangle = context.picture.hasTriangle();
    const QRectF beside = hasTriangle ? room : geometry.rect(geometry.visible()) & geometry.viewport();
    const double height = std::min(std::max(beside.height(), 380.0), room.height());
    return {geometry.extent().right() + keyGap,
            (hasTriangle ? room : geometry.extent()).center().y() - height / 2, keyWidth, height};
}

bool canPaintBetweenMoves(const BoardContext& context)
{
    return context.picture.heatmap.earlier && drawsEachSquare(context.geometry);
}

void paintBetweenMoves(QPainter& painter, const BoardContext& context, ColourKeys keys)
{
    const SquarePainter squares(context);
    painter.save();
    painter.setClipRect(clipOf(context), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(context.geometry.extent().adjusted(-2, -2, 2, 2), context.style.colors().paper);
    squares.paint(painter);
    paintPiles(painter, context);
    paintLandings(painter, context, ValueLayout());
    paintBoardEdge(painter, context);
    paintJumps(painter, context);
    paintOwnMoves(painter, context, squares);
    paintStarts(painter, context);
    paintAskedSquares(painter, context);
    paintNames(painter, context, [&](Square square) { return squares.fill(square); });
    if (context.picture.hasRim())
        paintCoordinates(painter, context);
    painter.restore();
    if (keys == ColourKeys::Shown) {
        painter.fillRect(keyArea(context).adjusted(0, -spacing::hair, 0, spacing::hair),
                         context.style.colors().paper);
        paintKeys(painter, context, layOutValues(context), keyArea(context));
    }
}

void paintBoard(QPainter& painter, const BoardContext& context, BoardLook look, ColourKeys keys)
{
    const QRectF extent = context.geometry.extent();
    const Colors& colors = context.style.colors();
    const SquarePainter squares(context);
    const ValueLayout values = layOutValues(context);

    painter.save();
    painter.setClipRect(clipOf(context), Qt::IntersectClip);
    squares.paint(painter);
    paintPiles(painter, context);
    paintLandings(painter, context, look == BoardLook::Full ? values : ValueLayout());
    if (look == BoardLook::Receded) {
        QColor veil = colors.paper;
        veil.setAlphaF(static_cast<float>(recession));
        painter.fillRect(extent, veil);
    }
    paintBoardEdge(painter, context);
    paintJumps(painter, context);
    paintStarts(painter, context);
    if (look == BoardLook::Full) {
        paintOwnMoves(painter, context, squares);
        paintValues(painter, context, squares, values);
        paintAskedSquares(painter, context);
    }
    const auto background = [&](Square square) {
        return look == BoardLook::Full ? squares.fill(square) : colors.paper;
    };
    paintNames(painter, context, background);
    painter.restore();

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!context.picture.heatmap.field)
        paintMissingField(painter, context);
    if (!context.picture.names.namesEverySquare() && context.picture.shape != BoardShape::FoldedLine)
        paintCoordinates(painter, context);
    if (context.picture.hasTriangle() && context.picture.heatmap.field)
        paintTriangle(painter, context);
    if (keys == ColourKeys::Shown)
        paintKeys(painter, context, values, keyArea(context));
    painter.restore();
}

} // namespace knightfall
