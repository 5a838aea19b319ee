#include "ui/render/paint/label_painter.h"

#include "ui/render/paint/axis.h"
#include "ui/render/text/number_text.h"
#include "ui/render/text/wording.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

namespace knightfall {
namespace {

constexpr double smallestLabelledSide = 27;

class ValueWriter {
public:
    ValueWriter(QPainter& painter, const Scene& scene)
        : m_painter(painter), m_unit(scene.picture.heatmap.unit), m_room(scene.geometry.side() * 0.94 - 1),
          m_size(std::clamp(qRound(scene.geometry.side() * 0.225), 8, 24)), m_metrics(figureFont(m_size))
    {
        // Digits need no shaping, and a boardful of them is much quicker without.
        QFont font = figureFont(m_size);
        font.setStyleStrategy(
            static_cast<QFont::StyleStrategy>(font.styleStrategy() | QFont::PreferNoShaping));
        font.setKerning(false);
        painter.setFont(font);
    }

    /// `oneLine` is for the square that the piece shares.
    void write(const Amount& value, QPointF centre, const QColor& ink, bool oneLine) const
    {
        for (int digits = 3; digits >= 1; --digits) {
            const QString text = amountText(value, m_unit, digits).remove(' ');
            // A last digit is not worth crowding the neighbours for.
            if (width(text) <= (digits == 1 ? m_room : m_room * 0.9) && (oneLine || !text.contains('/'))) {
                writeCentred(text, centre, ink);
                return;
            }
            if (text.contains('/')) {
                writeFraction(text.section('/', 0, 0), text.section('/', 1),
                              centre - QPointF(0, oneLine ? m_size * 0.5 : 0), ink);
                return;
            }
        }
    }

private:
    [[nodiscard]] double width(const QString& text) const
    {
        double total = 0;
        for (const QChar character : text)
            total += m_metrics.horizontalAdvance(character);
        return total;
    }

    void writeCentred(const QString& text, QPointF centre, const QColor& ink) const
    {
        m_painter.setPen(ink);
        m_painter.drawText(centre + QPointF(-width(text), m_metrics.capHeight()) / 2, text);
    }

    void writeFraction(const QString& above, const QString& below, QPointF centre, const QColor& ink) const
    {
        const QPointF rise(0, m_size * 0.62);
        const QPointF half(std::min(std::max(width(above), width(below)), m_room) / 2, 0);
        writeCentred(above, centre - rise, ink);
        writeCentred(below, centre + rise, ink);
        m_painter.setPen(QPen(ink, m_size / 16.0));
        m_painter.drawLine(centre - half, centre + half);
    }

    QPainter& m_painter;
    Unit m_unit;
    double m_room;
    int m_size;
    QFontMetricsF m_metrics;
};

bool hasLabel(const Scene& scene, const Amount& value, Square square)
{
    const Frame& frame = scene.picture.frame;
    // On the maps of every start, 0 is an answer; on the position map it is just a square out of reach.
    const bool zeroCounts = !scene.picture.heatmap.drain && frame.rules->fate(square) != Fate::Lost;
    return scene.geometry.side() >= smallestLabelledSide && (zeroCounts || !value.value.isZero());
}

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
    return piece.longSide() == 1 ? "♟" : "♞";
}

} // namespace

void paintValues(QPainter& painter, const Scene& scene, const SquarePainter& squares)
{
    const BoardGeometry& geometry = scene.geometry;
    if (geometry.side() < smallestLabelledSide || !scene.picture.heatmap.field)
        return;
    const ValueWriter writer(painter, scene);
    const int gutter = scene.picture.heatmap.gutter;
    const SquareRange visible = geometry.visible();
    const SquareRange all{visible.first + Offset{-gutter, -gutter}, visible.end + Offset{gutter, gutter}};
    all.forEach([&](Square square) {
        const QRectF tile = geometry.tile(square);
        const Amount value = scene.picture.heatmap.value(square);
        if (!hasLabel(scene, value, square) || !tile.intersects(geometry.viewport()))
            return;
        const QColor background = squares.fill(square);
        // The gutter's figures are quieter, so that the eye goes to the board first.
        const double strength = scene.picture.frame.board().contains(square) ? 1 : 0.8;
        const bool start = square == scene.picture.frame.scenario->start;
        writer.write(value, tile.center() + QPointF(0, start ? tile.height() * 0.3 : 0),
                     mix(background, inkOn(background), strength), start);
    });
}

void paintCoordinates(QPainter& painter, const Scene& scene)
{
    const BoardGeometry& geometry = scene.geometry;
    const Board board = scene.picture.frame.board();
    const QRectF extent = geometry.extent();
    const QColor color = scene.style.colors().muted;
    const SquareRange visible = geometry.visible();
    const bool chess = board.rows <= 99 && !chessName({0, 0}, board).empty();
    painter.setFont(figureFont(11));

    const int columnStep =
        roundStep((7.0 * static_cast<double>(QString::number(board.columns).size()) + 6) / geometry.side());
    for (int column = visible.first.column; column < visible.end.column; ++column) {
        const double x = geometry.rect(Square{0, column}).center().x();
        if (column % columnStep != 0 || x < extent.left() || x > extent.right())
            continue;
        drawLabel(painter, {x, extent.top() - 6}, Qt::AlignHCenter, QString::number(column), color);
        if (chess)
            drawLabel(painter, {x, extent.bottom() + 14}, Qt::AlignHCenter, QChar('a' + column), color);
    }
    const int rowStep = roundStep((geometry.side() >= 13 ? 13 : 26) / geometry.side());
    for (int row = visible.first.row; row < visible.end.row; ++row) {
        const double y = geometry.rect(Square{row, 0}).center().y();
        if (row % rowStep != 0 || y < extent.top() || y > extent.bottom())
            continue;
        drawLabel(painter, {extent.left() - 6, y}, Qt::AlignRight | Qt::AlignVCenter, QString::number(row),
                  color);
        if (chess)
            drawLabel(painter, {extent.right() + 6, y}, Qt::AlignVCenter, QString::number(board.rows - row),
                      color);
    }
}

void paintStart(QPainter& painter, const Scene& scene)
{
    const Square start = scene.picture.frame.scenario->start;
    if (!scene.geometry.visible().contains(start) || !scene.picture.heatmap.field)
        return;
    const QRectF tile = scene.geometry.tile(start);
    if (scene.geometry.side() < 10) {
        // A piece large enough to see would hide the first moves.
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(QColor(0x14161A), 3), QPen(Qt::white, 1.4)}) {
            painter.setPen(pen);
            painter.drawEllipse(tile.center(), 7, 7);
        }
        return;
    }
    const Amount value = scene.picture.heatmap.value(start);
    const Piece piece = scene.picture.frame.scenario->piece;
    if (!hasLabel(scene, value, start))
        paintPiece(painter, piece, tile.center(), tile.height() * 0.74, Qt::white);
    else if (const QString text = amountText(value, scene.picture.heatmap.unit, 3);
             text.contains('/') && text.size() > 6)
        paintPiece(painter, piece, tile.center() - QPointF(0, tile.height() * 0.31), tile.height() * 0.32,
                   Qt::white);
    else
        paintPiece(painter, piece, tile.center() - QPointF(0, tile.height() * 0.15), tile.height() * 0.54,
                   Qt::white);
}

void paintPiece(QPainter& painter, Piece piece, QPointF centre, double size, const QColor& fill)
{
    const QFont font = figureFont(100, QFont::Normal);
    const QString glyph = glyphOf(piece);
    QPainterPath path;
    path.addText(0, 0, font, QFontMetricsF(font).inFont(glyph.front()) ? glyph : pieceName(piece).left(1));
    const QRectF bounds = path.boundingRect();
    if (bounds.isEmpty())
        return;
    const double scale = size / std::max(bounds.width(), bounds.height());
    path = QTransform::fromTranslate(centre.x(), centre.y())
               .scale(scale, scale)
               .map(path.translated(-bounds.center()));
    painter.strokePath(
        path, QPen(QColor(0x14161A), std::max(size / 11, 1.5), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(path, fill);
}

} // namespace knightfall
