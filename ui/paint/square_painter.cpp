#include "ui/paint/square_painter.h"

#include "ui/paint/mark_painter.h"
#include "ui/paint/value_layout.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace knightfall {
namespace {

constexpr int mostRectangles = 68 * 68;

} // namespace

bool drawsEachSquare(const BoardGeometry& geometry)
{
    return geometry.isFolded() ||
           (!geometry.isDense() && geometry.visible().size.squares() <= mostRectangles);
}

SquarePainter::SquarePainter(const BoardContext& context) : m_context(context)
{
    const Frame& frame = context.picture.frame;
    if (const Heatmap& heatmap = context.picture.heatmap; heatmap.field)
        m_placer = heatmap.range.placer(heatmap.field->peak());
    if (context.geometry.isDense()) {
        // A leap such as 0,3 visits a coarser lattice than the two colours.
        int lattice = 0;
        for (const auto& [offset, weight] : frame.rules->moves())
            lattice = std::gcd(lattice, std::gcd(offset.rows, offset.columns));
        const int period = 2 * std::max(lattice, 1);
        m_block = period * static_cast<int>(std::ceil(1.2 / (period * context.geometry.sideInPixels())));
    }
}

void SquarePainter::paint(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (drawsEachSquare(m_context.geometry))
        paintRectangles(painter);
    else
        paintImage(painter);
    const Scenario& scenario = m_context.picture.scenario();
    paintMarks(painter, scenario.holes, SquareKind::Hole);
    paintMarks(painter, scenario.traps, SquareKind::Trap);
    paintMarks(painter, scenario.goals, SquareKind::Goal);
    painter.setRenderHint(QPainter::Antialiasing, true);
}

QColor SquarePainter::fill(Square square) const
{
    return m_context.isBetweenMoves() && !m_context.withholds(square) ? fillBetweenMoves(square)
                                                                      : finalFill(square);
}

QColor SquarePainter::fillBetweenMoves(Square square) const
{
    const Picture& picture = m_context.picture;
    const Heatmap& heatmap = picture.heatmap;
    const Fate fate = picture.frame.rules->fate(square);
    if (fate != Fate::Continues) {
        // Counts of paths have another scale at every move.
        if (!heatmap.drain || picture.countsPaths())
            return finalFill(square);
        return mix(takenFill(square, fate, picture.frame.before.value().taken(square)), finalFill(square),
                   m_context.arrived);
    }
    // An empty square is given a level below 0 that matches its lightness, so that one square fades as
    // fast as another darkens.
    constexpr double emptyLevel = -0.07;
    const auto levelIn = [square](const Field& field, const Axis& range) {
        const Real value = field.at(square);
        return value.isZero() ? emptyLevel : std::clamp(range.place(value), 0.0, 1.0);
    };
    const Heatmap::Earlier& earlier = heatmap.earlier.value();
    const double level = std::lerp(levelIn(earlier.field, earlier.range),
                                   levelIn(*heatmap.field, heatmap.range), m_context.arrived);
    const Style& style = m_context.style;
    return level >= 0 ? style.heat(level)
                      : mix(style.heat(0), style.colors().emptySquare, level / emptyLevel);
}

QColor SquarePainter::finalFill(Square square) const
{
    const Heatmap& heatmap = m_context.picture.heatmap;
    const Fate fate = m_context.picture.frame.rules->fate(square);
    if (m_context.withholds(square))
        return m_context.style.colors().lit;
    const Real value = heatmap.field ? heatmap.field->at(square) : Real();
    if (!value.isZero() && m_context.picture.worksOut(square))
        return heat(value.isInfinite() ? value.toDouble() : (value / heatmap.field->peak()).toDouble());
    if (fate == Fate::Continues)
        return m_context.style.colors().emptySquare;
    // A goal is certain, which lies beyond the scale of the other squares.
    if (fate == Fate::Reached && heatmap.recurrence.countsGoals)
        return m_context.style.taken(Fate::Reached, 1);
    return takenFill(square, fate, heatmap.drain ? heatmap.drain->taken(square) : Real());
}

inline QRgb SquarePainter::heat(double share) const
{
    // A walk that may never end is off the scale.
    return std::isinf(share) ? m_context.style.colors().infinite.rgb()
                             : m_context.style.heat(m_placer(share));
}

QColor SquarePainter::takenFill(Square square, Fate fate, Real amount) const
{
    const Colors& colors = m_context.style.colors();
    const std::optional<Drain>& drain = m_context.picture.heatmap.drain;
    if (!drain || amount.isZero() || (fate == Fate::Lost && !drain->showsLost))
        return m_context.picture.frame.rules->isOnBoard(square) ? colors.emptySquare : colors.tray;
    return m_context.style.taken(fate, (fate == Fate::Lost ? drain->lost : drain->reached).place(amount));
}

void SquarePainter::paintRectangles(QPainter& painter) const
{
    const BoardGeometry& geometry = m_context.geometry;
    const QColor& grid = m_context.style.colors().grid;
    if (geometry.isFolded())
        forEachSquare(geometry.visible(),
                      [&](Square square) { painter.fillRect(geometry.rect(square), grid); });
    else
        painter.fillRect(geometry.rect(geometry.visible()), grid);
    forEachSquare(geometry.visible(),
                  [&](Square square) { painter.fillRect(geometry.tile(square), fill(square)); });
}

void SquarePainter::paintImage(QPainter& painter) const
{
    const Region region = m_context.picture.frame.region;
    // Blocks start at multiples of their side, so that they do not shimmer while panning.
    const Region visible = m_context.geometry.visible();
    const Offset skipped = visible.origin - region.origin;
    const Region range = visible.including(
        region.origin + Offset{skipped.rows / m_block * m_block, skipped.columns / m_block * m_block});
    QImage image((range.size.columns + m_block - 1) / m_block, (range.size.rows + m_block - 1) / m_block,
                 QImage::Format_RGB32);
    if (image.isNull())
        return;

    const auto block = static_cast<std::size_t>(m_block);
    std::vector<double> shares(static_cast<std::size_t>(range.size.columns));
    std::vector<double> peaks(static_cast<std::size_t>(image.width()) * block);
    const QRgb empty = m_context.style.colors().emptySquare.rgb();
    for (int y = 0; y < image.height(); ++y) {
        const int firstRow = range.origin.row + y * m_block;
        std::ranges::fill(peaks, 0.0);
        for (int row = firstRow;
             m_context.picture.heatmap.field && row < std::min(firstRow + m_block, region.last().row + 1);
             ++row) {
            m_context.picture.heatmap.field->readRow({row, range.origin.column}, shares);
            std::ranges::transform(shares, peaks, peaks.begin(),
                                   [](double a, double b) { return a > b ? a : b; });
        }

        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (std::size_t x = 0; x * block < peaks.size(); ++x) {
            double share = peaks[x * block];
            for (std::size_t more = 1; more < block; ++more)
                share = std::max(share, peaks[x * block + more]);
            line[x] = share > 0 ? heat(share) : empty;
        }
    }
    const QRectF target = m_context.geometry.rect(range);
    // A viewer of SVG or PDF would blur the squares in enlarging them, so it gets them at full size.
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        image = image.scaled(image.size() *
                             std::ceil(target.width() * m_context.style.pixelRatio() / image.width()));
    painter.drawImage(target, image);
}

void SquarePainter::paintMarks(QPainter& painter, const std::set<Square>& squares, SquareKind kind) const
{
    const BoardGeometry& geometry = m_context.geometry;
    const Colors& colors = m_context.style.colors();
    const Region visible = geometry.visible();
    const bool areWalls = kind == SquareKind::Hole && holesBlock(m_context.picture.scenario().edge);
    // A few marks on a large board are drawn larger than their squares, so that they can be found.
    const double least = squares.size() <= 200 && !areWalls ? 9 : 1;
    const QColor ofEnding = kind == SquareKind::Goal ? colors.reached : colors.lost;
    const QColor hue = areWalls ? colors.wall : ofEnding;
    for (const Square square : squares) {
        if (!visible.contains(square))
            continue;
        QRectF tile = areWalls ? geometry.rect(square) : geometry.tile(square);
        if (const double grow = (least - tile.width()) / 2; grow > 0)
            tile.adjust(-grow, -grow, grow, grow);
        if (tile.width() < 8) {
            painter.fillRect(tile, hue);
            continue;
        }
        const QColor background = fill(square);
        painter.fillRect(tile, background);
        painter.setRenderHint(QPainter::Antialiasing, true);
        if (areWalls)
            paintWall(painter, tile, colors);
        else if (kind == SquareKind::Hole)
            paintPit(painter, tile, colors);
        else if (kind == SquareKind::Trap)
            paintTrap(painter, tile, colors);
        else if (tile.width() >= smallestLabelledSide && !m_context.picture.names.ownName(square).isEmpty())
            paintGoalFrame(painter, tile, colors);
        else
            paintGoal(painter, tile, colors, background);
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
}

} // namespace knightfall
