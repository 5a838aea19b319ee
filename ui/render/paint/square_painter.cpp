#include "ui/render/paint/square_painter.h"

#include "ui/render/paint/ticks.h"

#include <QImage>
#include <QPainter>

#include <cmath>
#include <numeric>

namespace knightfall {
namespace {

constexpr int mostRectangles = 68 * 68;

/// A hole is a ring and a goal is a diamond, so that neither depends on colour.
void drawMarkShape(QPainter& painter, const QRectF& tile, Fate fate, const QColor& color)
{
    const double line = std::clamp(tile.width() / 24, 1.0, 2.5);
    QRectF box = tile.adjusted(line, line, -line, -line);
    painter.setPen(QPen(color, line, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    if (fate == Fate::Lost) {
        painter.drawEllipse(box);
        return;
    }
    // A large goal has a value in its middle, so its diamond moves to a corner.
    if (tile.width() >= 26) {
        painter.drawRect(box);
        painter.setBrush(color);
        const double size = tile.width() * 0.2;
        box = QRectF(box.right() - size - 2 * line, box.top() + 2 * line, size, size);
    }
    const QPointF middle = box.center();
    painter.drawPolygon(QPolygonF({{middle.x(), box.top()},
                                   {box.right(), middle.y()},
                                   {middle.x(), box.bottom()},
                                   {box.left(), middle.y()}}));
}

} // namespace

SquarePainter::SquarePainter(const Scene& scene) : m_scene(scene)
{
    const Frame& frame = scene.picture.frame;
    if (const Heatmap& heatmap = scene.picture.heatmap; heatmap.field)
        m_placer = heatmap.range.placer(heatmap.field->peak());
    if (scene.geometry.isDense()) {
        // A leap such as 0,3 visits a coarser lattice than the two colours.
        const Piece piece = frame.scenario->piece;
        const int period = 2 * std::gcd(piece.shortSide(), piece.longSide());
        m_block = period * static_cast<int>(std::ceil(1.2 / (period * scene.geometry.sideInPixels())));
    }
}

void SquarePainter::paint(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintGutter(painter);
    const SquareRange visible = m_scene.geometry.visible();
    if (m_block == 1 && visible.rows() * visible.columns() <= mostRectangles)
        paintRectangles(painter);
    else
        paintImage(painter);
    // On dark paper, nothing else would show where the board ends and the gutter begins.
    if (const Colors& colors = m_scene.style.colors(); colors.paper.lightness() < 128) {
        const Board board = m_scene.picture.frame.board();
        const double line = std::round(m_scene.style.pixelRatio() + 0.1) / m_scene.style.pixelRatio();
        const QRectF outline = m_scene.geometry.rect(SquareRange{{0, 0}, {board.rows, board.columns}});
        painter.setRenderHint(QPainter::Antialiasing, true);
        painter.setPen(QPen(colors.muted, line, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(outline.adjusted(-line / 2, -line / 2, line / 2, line / 2));
    }
    paintMarks(painter, m_scene.picture.frame.scenario->holes);
    paintMarks(painter, m_scene.picture.frame.scenario->goals);
    painter.setRenderHint(QPainter::Antialiasing, true);
}

QColor SquarePainter::fill(Square square) const
{
    const Frame& frame = m_scene.picture.frame;
    const Fate fate = frame.rules->fate(square);
    const Real value = m_scene.picture.heatmap.field ? m_scene.picture.heatmap.field->at(square) : Real();
    if (m_scene.picture.heatmap.field && !value.isZero())
        return heat(value.isInfinite() ? value.toDouble()
                                       : (value / m_scene.picture.heatmap.field->peak()).toDouble());
    if (fate == Fate::Continues)
        return plain(square);
    return takenFill(fate, m_scene.picture.heatmap.drain ? frame.layer.taken(square) : Real());
}

inline QRgb SquarePainter::heat(double share) const
{
    // A walk that may never end is off the scale.
    return std::isinf(share) ? qRgb(0xB9, 0xC4, 0xD6) : m_scene.style.heat(m_placer(share));
}

QColor SquarePainter::plain(Square square) const
{
    const Colors& colors = m_scene.style.colors();
    const bool dark = (m_scene.picture.frame.board().rows - 1 - square.row + square.column) % 2 == 0;
    return dark ? colors.darkSquare : colors.lightSquare;
}

QColor SquarePainter::takenFill(Fate fate, Real amount) const
{
    const Colors& colors = m_scene.style.colors();
    if (amount.isZero())
        return mix(colors.paper, colors.ink, 0.03);
    return m_scene.style.taken(
        fate == Fate::Lost ? colors.lost : colors.reached,
        (fate == Fate::Lost ? m_scene.picture.heatmap.drain->lost : m_scene.picture.heatmap.drain->reached)
            .place(amount));
}

void SquarePainter::paintRectangles(QPainter& painter) const
{
    const BoardGeometry& geometry = m_scene.geometry;
    painter.fillRect(geometry.rect(geometry.visible()), m_scene.style.colors().darkSquare.darker(130));
    geometry.visible().forEach([&](Square square) { painter.fillRect(geometry.tile(square), fill(square)); });
}

void SquarePainter::paintImage(QPainter& painter) const
{
    const Board board = m_scene.picture.frame.board();
    // Blocks start at multiples of their side, so that they do not shimmer while panning.
    SquareRange range = m_scene.geometry.visible();
    range.first = {range.first.row / m_block * m_block, range.first.column / m_block * m_block};
    QImage image((range.columns() + m_block - 1) / m_block, (range.rows() + m_block - 1) / m_block,
                 QImage::Format_RGB32);
    if (image.isNull())
        return;

    const auto block = static_cast<std::size_t>(m_block);
    std::vector<double> shares(static_cast<std::size_t>(range.columns()));
    std::vector<double> peaks(static_cast<std::size_t>(image.width()) * block);
    const Colors& colors = m_scene.style.colors();
    const QRgb blended = mix(colors.darkSquare, colors.lightSquare, 0.5).rgb();
    for (int y = 0; y < image.height(); ++y) {
        const int firstRow = range.first.row + y * m_block;
        std::ranges::fill(peaks, 0.0);
        for (int row = firstRow;
             m_scene.picture.heatmap.field && row < std::min(firstRow + m_block, board.rows); ++row) {
            m_scene.picture.heatmap.field->readRow({row, range.first.column}, shares);
            std::ranges::transform(shares, peaks, peaks.begin(),
                                   [](double a, double b) { return a > b ? a : b; });
        }
        const std::array<QRgb, 2> empty{m_block > 1 ? blended : plain({firstRow, range.first.column}).rgb(),
                                        m_block > 1 ? blended
                                                    : plain({firstRow, range.first.column + 1}).rgb()};
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (std::size_t x = 0; x * block < peaks.size(); ++x) {
            double share = peaks[x * block];
            for (std::size_t more = 1; more < block; ++more)
                share = std::max(share, peaks[x * block + more]);
            line[x] = share > 0 ? heat(share) : empty[x % 2];
        }
    }
    painter.drawImage(m_scene.geometry.rect(range), image);
}

void SquarePainter::paintGutter(QPainter& painter) const
{
    const Frame& frame = m_scene.picture.frame;
    const BoardGeometry& geometry = m_scene.geometry;
    const Board board = frame.board();
    // Along the board, gutter squares are taken in the same blocks; across it, one by one.
    const auto blockEnd = [this](int index, int count) {
        return index < 0 || index >= count ? index + 1 : std::min(index + m_block, count);
    };
    const auto startsBlock = [this](int index, int count) {
        return index < 0 || index >= count || index % m_block == 0;
    };
    forEachNearEdge(board, m_scene.picture.heatmap.gutter, 0, [&](Square first) {
        if (!startsBlock(first.row, board.rows) || !startsBlock(first.column, board.columns))
            return;
        const SquareRange block{first,
                                {blockEnd(first.row, board.rows), blockEnd(first.column, board.columns)}};
        const QRectF area = m_block == 1 ? geometry.tile(first) : geometry.rect(block);
        if (!area.intersects(geometry.viewport()))
            return;
        Real most;
        block.forEach([&](Square square) { most = std::max(most, frame.layer.taken(square)); });
        painter.fillRect(area, takenFill(Fate::Lost, most));
    });
}

void SquarePainter::paintMarks(QPainter& painter, const std::set<Square>& squares) const
{
    const BoardGeometry& geometry = m_scene.geometry;
    const Colors& colors = m_scene.style.colors();
    const SquareRange visible = geometry.visible();
    // A few marks on a large board are drawn larger than their squares, so that they can be found.
    const double least = squares.size() <= 200 ? 9 : 1;
    // A multitude of specks could not show their amounts, and looking those up would hold up the picture.
    const bool specks = geometry.isDense() && squares.size() > 2000;
    for (const Square square : squares) {
        if (!visible.contains(square))
            continue;
        QRectF tile = geometry.tile(square);
        if (const double grow = (least - tile.width()) / 2; grow > 0)
            tile.adjust(-grow, -grow, grow, grow);
        const Fate fate = m_scene.picture.frame.rules->fate(square);
        const QColor hue = fate == Fate::Lost ? colors.lost : colors.reached;
        if (specks) {
            painter.fillRect(tile, hue);
            continue;
        }
        const QColor background = fill(square);
        const bool shaped = tile.width() >= 8;
        painter.fillRect(tile, shaped ? background : mix(background, hue, 0.5));
        if (shaped) {
            painter.setRenderHint(QPainter::Antialiasing, true);
            drawMarkShape(painter, tile, fate, mix(hue, inkOn(background), 0.45));
            painter.setRenderHint(QPainter::Antialiasing, false);
        }
    }
}

} // namespace knightfall
