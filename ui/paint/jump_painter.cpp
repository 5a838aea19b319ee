#include "ui/paint/jump_painter.h"

#include "ui/paint/arrows.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace knightfall {
namespace {

void paintMovesOf(QPainter& painter, const BoardContext& context, Square square, const QColor& ink)
{
    const QRectF tile = context.geometry.tile(square);
    const double side = std::min(tile.width(), tile.height());
    const std::span<const WeightedMove> moves = context.picture.frame.rules->movesAt(square);
    const auto total = static_cast<double>(totalWeight(moves));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (const auto& [offset, weight] : moves) {
        const double size = std::max(side * 0.17 * std::sqrt(static_cast<double>(weight) / total), 2.5);
        const QPointF along = unitVector(context.geometry.rect(square + offset).center() - tile.center());
        const double toTheSide = 0.48 * side / std::max({std::abs(along.x()), std::abs(along.y()), 0.5});
        // The arrowheads of sideways moves stand low, clear of the square's number.
        const QPointF lowered(0, offset.rows == 0 ? side * 0.32 : 0);
        if (offset == Offset())
            painter.drawEllipse(tile.center() + lowered, size / 2, size / 2);
        else
            painter.drawPolygon(arrowhead(tile.center() + lowered + along * toTheSide, along, size));
    }
}

} // namespace

void paintJump(QPainter& painter, const BoardContext& context, Square from, Square to, const QColor& color)
{
    const QRectF first = context.geometry.rect(from);
    const QPointF way = context.geometry.rect(to).center() - first.center();
    const QPointF along = unitVector(way);
    // The arrow's ends leave the middle of their squares to the numbers. Bending to one side parts the two
    // jumps of a tunnel.
    const QPointF tail = first.center() + along * first.width() * 0.1;
    const QPointF tip = first.center() + way - along * first.width() * 0.3;
    const double bend =
        std::min(std::hypot(way.x(), way.y()) * 0.16, context.geometry.extent().height() * 0.7);
    const QPointF control = (tail + tip) / 2 + QPointF(along.y(), -along.x()) * bend;
    const QPointF arriving = unitVector(tip - control);
    const double width = std::clamp(first.width() / 24, 1.0, 3.0);
    const double head = 3.6 * width + 2;

    QPainterPath shaft(tail);
    shaft.quadTo(control, tip - arriving * head * 0.8);
    QPainterPath ends;
    ends.addEllipse(tail, 1.7 * width, 1.7 * width);
    ends.addPolygon(arrowhead(tip, arriving, head));
    ends.closeSubpath();
    QColor halo = context.style.colors().paper;
    halo.setAlpha(170);
    painter.strokePath(shaft, QPen(halo, width + 2));
    painter.strokePath(ends, QPen(halo, 2));
    painter.strokePath(shaft, QPen(color, width));
    painter.fillPath(ends, color);
}

void paintOwnMoves(QPainter& painter, const BoardContext& context, const SquarePainter& squares)
{
    const Scenario& scenario = context.picture.scenario();
    for (const auto& [square, steps] : scenario.stepsAt) {
        if (context.geometry.visible().contains(square) && !context.geometry.isDense())
            paintMovesOf(painter, context, square, inkOn(squares.fill(square)));
    }
}

QColor jumpColor(bool onwards, const Colors& colors)
{
    return mix(colors.paper, onwards ? colors.reached : colors.muted, 0.75);
}

void paintJumps(QPainter& painter, const BoardContext& context)
{
    for (const auto& [from, to] : context.picture.scenario().jumps)
        paintJump(painter, context, from, to, jumpColor(from < to, context.style.colors()));
}

} // namespace knightfall
