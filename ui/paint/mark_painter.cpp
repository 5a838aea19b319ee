#include "ui/paint/mark_painter.h"

#include "core/scenario/notation.h"
#include "core/scenario/rules.h"
#include "ui/text/wording.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

namespace knightfall {
namespace {

QString glyphOf(Piece piece)
{
    switch (piece.kind()) {
    case Piece::Kind::King:
        return "♚";
    case Piece::Kind::Rook:
        return "♜";
    case Piece::Kind::Bishop:
        return "♝";
    case Piece::Kind::Queen:
        return "♛";
    case Piece::Kind::Leaper:
        break;
    }
    return "♞";
}

double frameWidthOn(const QRectF& tile)
{
    return std::clamp(tile.width() / 18, 1.2, 4.0);
}

/// The piece's outline, centred on the origin and 1 across.
QPainterPath unitOutlineOf(Piece piece)
{
    const QFont font = pieceFont();
    const QString glyph = glyphOf(piece);
    QPainterPath path;
    path.addText(0, 0, font, QFontMetricsF(font).inFont(glyph.front()) ? glyph : pieceName(piece).left(1));
    const QRectF bounds = path.boundingRect();
    const double scale = 1 / std::max({bounds.width(), bounds.height(), 1.0});
    return QTransform::fromScale(scale, scale).map(path.translated(-bounds.center()));
}

/// Each outline is taken once, since the font does not give quite the same one every time.
const QPainterPath& outlineOf(Piece piece)
{
    static const std::map<QString, QPainterPath> outlines = [] {
        std::map<QString, QPainterPath> all;
        for (const Named<Piece>& named : pieceNames)
            all.emplace(glyphOf(named.value), unitOutlineOf(named.value));
        return all;
    }();
    return outlines.at(glyphOf(piece));
}

} // namespace

double pitRadius(const QRectF& tile)
{
    return std::min(tile.width() * 0.41, 20 + tile.width() * 0.17);
}

void paintWall(QPainter& painter, const QRectF& square, const Colors& colors)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(square, colors.wall);
    painter.setRenderHint(QPainter::Antialiasing, true);
    if (square.width() < 14)
        return;
    // Every line runs from one side to another, so the hatching goes on in the next square.
    const int lines = std::clamp(qRound(square.width() / 12), 2, 5);
    painter.setPen(QPen(mix(colors.wall, Qt::white, 0.2), 1, Qt::SolidLine, Qt::FlatCap));
    for (int line = 0; line < lines; ++line) {
        const double along = square.width() * (line + 0.5) / lines;
        painter.drawLine(square.topLeft() + QPointF(along, 0), square.topLeft() + QPointF(0, along));
        painter.drawLine(square.bottomRight() - QPointF(along, 0), square.bottomRight() - QPointF(0, along));
    }
}

void paintPit(QPainter& painter, const QRectF& tile, const Colors& colors)
{
    const double radius = pitRadius(tile);
    painter.setPen(QPen(mix(colors.lost, colors.pit, 0.25), std::clamp(tile.width() / 18, 1.0, 4.0)));
    painter.setBrush(colors.pit);
    painter.drawEllipse(tile.center(), radius, radius);
}

void paintTrap(QPainter& painter, const QRectF& tile, const Colors& colors)
{
    constexpr int corners = 20;
    const double radius = pitRadius(tile);
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double length = radius * (corner % 2 == 0 ? 1.2 : 0.92);
        outline.push_back(tile.center() + QLineF::fromPolar(length, 90 + corner * 360.0 / corners).p2());
    }
    painter.setPen(QPen(mix(colors.lost, colors.pit, 0.25), std::clamp(tile.width() / 40, 1.0, 2.5)));
    painter.setBrush(colors.pit);
    painter.drawPolygon(outline);
}

void paintGoalFrame(QPainter& painter, const QRectF& tile, const Colors& colors)
{
    const double line = frameWidthOn(tile);
    painter.setPen(QPen(colors.reached, line, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(tile.adjusted(line / 2, line / 2, -line / 2, -line / 2));
}

void paintGoal(QPainter& painter, const QRectF& tile, const Colors& colors, const QColor& background)
{
    paintGoalFrame(painter, tile, colors);
    const double line = frameWidthOn(tile);
    const bool inCorner = tile.width() >= 30;
    const double height = tile.width() * (inCorner ? 0.24 : 0.56);
    const QPointF top = inCorner ? tile.topRight() + QPointF(-height * 0.7 - 1.8 * line, 1.8 * line)
                                 : tile.center() - QPointF(height * 0.3, height / 2);
    const QColor color = inkOn(background);
    painter.setPen(QPen(color, std::max(height / 11, 1.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color);
    painter.drawLine(top, top + QPointF(0, height));
    painter.drawPolygon(
        QPolygonF({top, top + QPointF(0.66, 0.26) * height, top + QPointF(0, 0.52) * height}));
}

Piece shownPiece(const Scenario& scenario)
{
    return scenario.steps.empty() && usesThePiece(scenario) ? scenario.piece : fourWays;
}

void paintPiece(QPainter& painter, Piece piece, QPointF centre, double size, const QColor& fill)
{
    if (piece.kind() == Piece::Kind::Leaper && piece.longSide() == 1) {
        painter.setPen(QPen(nearBlack, std::max(size / 18, 1.0)));
        painter.setBrush(fill);
        for (const double radius : {0.36 * size, 0.2 * size})
            painter.drawEllipse(centre, radius, radius);
        return;
    }
    const QPainterPath path =
        QTransform::fromTranslate(centre.x(), centre.y()).scale(size, size).map(outlineOf(piece));
    painter.strokePath(path,
                       QPen(nearBlack, std::max(size / 11, 1.8), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(path, fill);
}

} // namespace knightfall
