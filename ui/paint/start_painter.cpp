#include "ui/paint/start_painter.h"

#include "core/scenario/starts.h"
#include "ui/paint/mark_painter.h"
#include "ui/paint/value_layout.h"

#include <QPainter>

namespace knightfall {
namespace {

enum class StartMark {
    /// A crowd of pieces would hide the board.
    Dot,
    /// On tiny squares, a piece large enough to see would hide the first moves.
    Ring,
    /// The squares are too small for values.
    PieceInTheMiddle,
    PieceAboveTheValue,
    /// The square has a name, a number or arrowheads, beside its value.
    PieceInTheCorner,
};

StartMark markOn(Square start, const BoardContext& context)
{
    constexpr int mostPieces = 8;
    const Picture& picture = context.picture;
    if (countOfStarts(picture.scenario()) > mostPieces)
        return StartMark::Dot;
    if (context.geometry.side() < 10)
        return StartMark::Ring;
    if (context.geometry.side() < smallestLabelledSide)
        return StartMark::PieceInTheMiddle;
    const bool isCrowded = !picture.names.ownName(start).isEmpty() || context.geometry.isFolded() ||
                           picture.scenario().stepsAt.contains(start);
    return isCrowded ? StartMark::PieceInTheCorner : StartMark::PieceAboveTheValue;
}

/// Whether the board's values may take two lines.
bool hasTallValues(const BoardContext& context)
{
    return context.picture.view.unit == Unit::Fraction;
}

void paintDot(QPainter& painter, QPointF centre, double radius)
{
    painter.setPen(QPen(nearBlack, 1));
    painter.setBrush(Qt::white);
    painter.drawEllipse(centre, radius, radius);
}

void paintRing(QPainter& painter, QPointF centre)
{
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(nearBlack, 3), QPen(Qt::white, 1.4)}) {
        painter.setPen(pen);
        painter.drawEllipse(centre, 6, 6);
    }
}

void paintStart(QPainter& painter, const BoardContext& context, Square start)
{
    const QRectF tile = context.geometry.tile(start);
    const double side = std::min(tile.width(), tile.height());
    const auto putPiece = [&](QPointF fromCentre, double size) {
        paintPiece(painter, shownPiece(context.picture.scenario()), tile.center() + fromCentre * side,
                   size * side, Qt::white);
    };
    switch (markOn(start, context)) {
    case StartMark::Dot:
        if (side >= 10)
            paintDot(painter, tile.topRight() + QPointF(-side, side) / 7, side / 16);
        break;
    case StartMark::Ring:
        paintRing(painter, tile.center());
        break;
    case StartMark::PieceInTheMiddle:
        putPiece({}, 0.7);
        break;
    case StartMark::PieceAboveTheValue:
        if (hasTallValues(context))
            putPiece({0, -0.32}, 0.26);
        else
            putPiece({0, -0.21}, 0.42);
        break;
    case StartMark::PieceInTheCorner:
        putPiece({0.31, -0.31}, 0.3);
    }
}

} // namespace

void paintStarts(QPainter& painter, const BoardContext& context)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Square start : startSquares(context.picture.scenario())) {
        if (context.geometry.visible().contains(start))
            paintStart(painter, context, start);
    }
}

void paintStartSign(QPainter& painter, const BoardContext& context, QPointF centre)
{
    const Scenario& scenario = context.picture.scenario();
    const StartMark mark = markOn(firstStart(scenario), context);
    if (mark == StartMark::Dot)
        paintDot(painter, centre, 3.5);
    else if (mark == StartMark::Ring)
        paintRing(painter, centre);
    else
        paintPiece(painter, shownPiece(scenario), centre, 13, Qt::white);
}

QPointF placeOfValue(const BoardContext& context, Square square)
{
    const QRectF tile = context.geometry.tile(square);
    if (!isStart(context.picture.scenario(), square) ||
        markOn(square, context) != StartMark::PieceAboveTheValue)
        return tile.center();
    return tile.center() +
           QPointF(0, std::min(tile.width(), tile.height()) * (hasTallValues(context) ? 0.16 : 0.25));
}

} // namespace knightfall
