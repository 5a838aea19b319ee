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

StartMark markOn(Square start, const Scene& scene)
{
    constexpr int mostPieces = 8;
    const Picture& picture = scene.picture;
    if (countOfStarts(picture.scenario()) > mostPieces)
        return StartMark::Dot;
    if (scene.geometry.side() < 10)
        return StartMark::Ring;
    if (scene.geometry.side() < smallestLabelledSide)
        return StartMark::PieceInTheMiddle;
    const bool isCrowded = !picture.names.ownName(start).isEmpty() || scene.geometry.isFolded() ||
                           picture.scenario().stepsAt.contains(start);
    return isCrowded ? StartMark::PieceInTheCorner : StartMark::PieceAboveTheValue;
}

/// Whether the board's values may take two lines.
bool hasTallValues(const Scene& scene)
{
    return scene.picture.view.unit == Unit::Fraction;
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

void paintStart(QPainter& painter, const Scene& scene, Square start)
{
    const QRectF tile = scene.geometry.tile(start);
    const double side = std::min(tile.width(), tile.height());
    const auto putPiece = [&](QPointF fromCentre, double size) {
        paintPiece(painter, shownPiece(scene.picture.scenario()), tile.center() + fromCentre * side,
                   size * side, Qt::white);
    };
    switch (markOn(start, scene)) {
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
        if (hasTallValues(scene))
            putPiece({0, -0.32}, 0.26);
        else
            putPiece({0, -0.21}, 0.42);
        break;
    case StartMark::PieceInTheCorner:
        putPiece({0.31, -0.31}, 0.3);
    }
}

} // namespace

void paintStarts(QPainter& painter, const Scene& scene)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Square start : startSquares(scene.picture.scenario())) {
        if (scene.geometry.visible().contains(start))
            paintStart(painter, scene, start);
    }
}

void paintStartSign(QPainter& painter, const Scene& scene, QPointF centre)
{
    const Scenario& scenario = scene.picture.scenario();
    const StartMark mark = markOn(firstStart(scenario), scene);
    if (mark == StartMark::Dot)
        paintDot(painter, centre, 3.5);
    else if (mark == StartMark::Ring)
        paintRing(painter, centre);
    else
        paintPiece(painter, shownPiece(scenario), centre, 13, Qt::white);
}

QPointF placeOfValue(const Scene& scene, Square square)
{
    const QRectF tile = scene.geometry.tile(square);
    if (!isStart(scene.picture.scenario(), square) || markOn(square, scene) != StartMark::PieceAboveTheValue)
        return tile.center();
    return tile.center() +
           QPointF(0, std::min(tile.width(), tile.height()) * (hasTallValues(scene) ? 0.16 : 0.25));
}

} // namespace knightfall
