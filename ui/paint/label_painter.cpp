#include "ui/paint/label_painter.h"

#include "ui/paint/lettering.h"
#include "ui/paint/mark_painter.h"
#include "ui/text/explanation_text.h"
#include "ui/text/tr.h"
#include "ui/text/value_table.h"

#include <QPainter>

namespace knightfall {
namespace {

constexpr int smallestLabelFont = 8;

/// What a square that ends the walk has taken. That has its own key, so it never shares the board's factor.
QString takenText(const Amount& amount, const Amount& largest, Unit unit, int digits)
{
    const NumberFormat format(unit, largest, {.digits = digits});
    return format.factor().isEmpty() ? format.text(amount) : QString();
}

QString labelOf(const Scene& scene, const ValueLayout& layout, Square square)
{
    const Heatmap& heatmap = scene.picture.heatmap;
    if (layout.fontSize == 0)
        return {};
    if (scene.withholds(square))
        return "?";
    const Fate fate = scene.picture.frame.rules->fate(square);
    const Amount value = heatmap.value(square);
    // On the maps of every start, 0 is an answer; on the walk's own map it is just a square out of reach.
    if (!heatmap.drain)
        return hasValueAt(scene.picture, square) ? layout.format.text(value) : QString();
    if (value.value.isZero() || (fate == Fate::Lost && !heatmap.drain->showsLost))
        return {};
    return fate == Fate::Continues ? layout.format.text(value)
                                   : takenText(value, value, layout.format.unit(), 3);
}

/// The gutter squares that are worth a label. Squares that tie are labelled alike.
std::vector<Square> labelledInGutter(const Picture& picture, const Drain& drain)
{
    constexpr int smallestBoardSide = 4;
    constexpr std::size_t few = 4;
    constexpr std::size_t mostTied = 8;
    const Board board = picture.frame.board();
    std::vector<std::pair<Real, Square>> amounts;
    forEachNearEdge(board, picture.heatmap.gutter, {}, [&](Square square) {
        if (const Real taken = drain.taken(square); !taken.isZero())
            amounts.emplace_back(taken, square);
    });
    std::ranges::sort(amounts, [](const auto& a, const auto& b) { return a.first > b.first; });

    std::size_t count = std::max(board.rows, board.columns) <= smallestBoardSide ? amounts.size() : 0;
    for (std::size_t end = 1; end <= amounts.size() && end <= (count == 0 ? mostTied : few); ++end) {
        const bool tieGoesOn =
            end < amounts.size() && amounts[end].first > amounts[end - 1].first * Real(1 - 1e-9);
        count = tieGoesOn ? count : std::max(count, end);
    }
    std::vector<Square> squares;
    squares.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        squares.push_back(amounts[index].second);
    return squares;
}

/// Beside a square's own name, which may be a digit too, a count says what it counts.
void paintPathsWord(QPainter& painter, const Scene& scene, const SquarePainter& squares,
                    const ValueLayout& layout)
{
    painter.setFont(scaledFont(scene.geometry.side() * 0.115));
    for (const auto& [square, name] : scene.picture.captions.squareNames) {
        const QString label = labelOf(scene, layout, square);
        if (!label.isEmpty() && square != scene.picture.scenario().start) {
            drawLabel(painter, scene.geometry.tile(square).center() + QPointF(0, scene.geometry.side() * 0.3),
                      Qt::AlignHCenter, label == "1" ? tr("path") : tr("paths"), inkOn(squares.fill(square)));
        }
    }
}

/// Under a goal's value; or where the map has none for it, in its place.
void paintEventualChances(QPainter& painter, const Scene& scene, const SquarePainter& squares)
{
    const Picture& picture = scene.picture;
    const double side = scene.geometry.side();
    const bool standsAlone = picture.heatmap.onGoals == OnGoals::Nothing;
    if (side < (standsAlone ? 34 : 48))
        return;
    for (const Square goal : picture.scenario().goals) {
        const auto chance =
            scene.geometry.visible().contains(goal) ? picture.eventualChance(goal) : std::nullopt;
        if (!chance || goal == picture.scenario().start || scene.withholds(goal))
            continue;
        const QPointF centre = scene.geometry.tile(goal).center();
        const QString text = eventualText(*chance, picture.view.unit, 3);
        const QColor ink = inkOn(squares.fill(goal));
        if (standsAlone)
            drawFitted(painter, centre + QPointF(0, side * 0.03), Qt::AlignCenter, text, ink,
                       scaledFont(side * 0.23), side * 0.82);
        const QString note = picture.heatmap.recurrence.countsGoals ? tr("%1 end here").arg(text)
                             : standsAlone                          ? tr("end here")
                                                                    : tr("ever %1").arg(text);
        drawFitted(painter, centre + QPointF(0, side * 0.32), Qt::AlignCenter, note, ink,
                   scaledFont(std::clamp(qRound(side * 0.18), 10, 16)), side * 0.88);
    }
}

/// Puts the piece on the start, and returns where that leaves the middle of the square's label.
QPointF paintStart(QPainter& painter, const Scene& scene, const QString& label)
{
    const Scenario& scenario = scene.picture.scenario();
    const QRectF tile = scene.geometry.tile(scenario.start);
    const double side = std::min(tile.width(), tile.height());
    if (side < 10) {
        // A piece large enough to see would hide the first moves.
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(nearBlack, 3), QPen(Qt::white, 1.4)}) {
            painter.setPen(pen);
            painter.drawEllipse(tile.center(), 6, 6);
        }
    } else if (label.isEmpty()) {
        paintPiece(painter, shownPiece(scenario), tile.center(), std::min(side * 0.68, 24 + side * 0.34),
                   Qt::white);
    } else {
        const bool stacked = label.contains('/');
        paintPiece(painter, shownPiece(scenario), tile.center() - QPointF(0, side * (stacked ? 0.32 : 0.19)),
                   side * (stacked ? 0.26 : 0.44), Qt::white);
        return tile.center() + QPointF(0, side * (stacked ? 0.16 : 0.27));
    }
    return tile.center();
}

} // namespace

void paintValues(QPainter& painter, const Scene& scene, const SquarePainter& squares,
                 const ValueLayout& layout)
{
    const BoardGeometry& geometry = scene.geometry;
    const Square start = scene.picture.scenario().start;
    const QPointF startCentre = geometry.visible().contains(start)
                                    ? paintStart(painter, scene, labelOf(scene, layout, start))
                                    : QPointF();
    if (layout.fontSize == 0)
        return;
    NumberPen pen(painter);
    geometry.visible().forEach([&](Square square) {
        const QString label = labelOf(scene, layout, square);
        if (label.isEmpty())
            return;
        const bool inPit = scene.picture.frame.rules->fate(square) == Fate::Lost;
        const bool onGoal = scene.picture.frame.rules->fate(square) == Fate::Reached;
        const double room =
            inPit ? 1.64 * pitRadius(geometry.tile(square)) : geometry.side() * (onGoal ? 0.8 : 0.92);
        const int size = std::min(layout.fontSize, static_cast<int>(room / numberWidth(label)));
        if (size >= smallestLabelFont) {
            pen.draw(label, square == start ? startCentre : geometry.tile(square).center(), size,
                     inkOn(inPit ? scene.style.colors().pit : squares.fill(square)));
        }
    });
    paintEventualChances(painter, scene, squares);
    if (layout.format.unit() == Unit::Paths && scene.picture.names.hasOwnNames() && geometry.side() >= 70)
        paintPathsWord(painter, scene, squares, layout);
}

void paintGutterValues(QPainter& painter, const Scene& scene, const SquarePainter& squares,
                       const ValueLayout& layout)
{
    const Heatmap& heatmap = scene.picture.heatmap;
    const double depth = scene.geometry.rect(Square{-1, -1}).width();
    const int largestSize = static_cast<int>(std::min(depth * 0.56, 15.0));
    if (!heatmap.drain || layout.fontSize == 0 || largestSize <= smallestLabelFont)
        return;
    const std::vector<Square> labelled = labelledInGutter(scene.picture, *heatmap.drain);
    for (const Square square : labelled) {
        const QRectF tile = scene.geometry.tile(square);
        const auto withDigits = [&](int digits) {
            return takenText(heatmap.value(square), heatmap.value(labelled.front()), layout.format.unit(),
                             digits);
        };
        // An eighth must not read 13% here and 12.5% on the board.
        const bool isShort = withDigits(3) == withDigits(6);
        const QString label =
            withDigits(scene.geometry.side() >= 90 || (isShort && scene.geometry.side() >= 45) ? 3 : 2);
        // One line: there is no depth for a stacked fraction.
        const double width = numberWidth(QString(label).replace('/', '.'));
        const bool upright =
            tile.height() <= tile.width() * 1.2 || width * std::min(largestSize, 11) <= tile.width() * 0.92;
        const int size = std::min(largestSize, static_cast<int>((upright ? tile.width() : tile.height()) *
                                                                0.92 / std::max(width, 1.0)));
        if (size < smallestLabelFont || label.isEmpty() || scene.withholds(square))
            continue;
        painter.save();
        painter.translate(tile.center());
        painter.rotate(upright ? 0 : -90);
        painter.setFont(scaledFont(size));
        drawLabel(painter, {}, Qt::AlignCenter, label, inkOn(squares.fill(square)));
        painter.restore();
    }
}

void paintAskedSquares(QPainter& painter, const Scene& scene)
{
    // Unless the user has chosen squares, the question is about the start, which has the piece on it.
    if (scene.picture.view.on.empty())
        return;
    painter.setBrush(Qt::NoBrush);
    for (const Square square : scene.picture.question.on) {
        if (!scene.picture.shows(square))
            continue;
        QRectF box = scene.geometry.tile(square);
        const double inset = std::min((std::min(box.width(), box.height()) - 9) / 2, 2.0);
        box.adjust(inset, inset, -inset, -inset);
        for (const QPen& pen : {QPen(nearBlack, 4.4), QPen(scene.style.colors().lit, 2.6)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(box, 3, 3);
        }
    }
}

void paintOwnNames(QPainter& painter, const Scene& scene, const std::function<QColor(Square)>& background)
{
    const double side = scene.geometry.side();
    if (side < 30)
        return;
    const QFont font = scaledFont(std::max(qRound(side * 0.17), 9), QFont::Bold);
    for (const auto& [square, name] : scene.picture.captions.squareNames) {
        if (!scene.geometry.visible().contains(square))
            continue;
        // On a plate like a key cap, so that it is not taken for the square's value.
        const QString text = scene.picture.names.ownName(square);
        const double height = font.pixelSize() * 1.4;
        const double width =
            std::clamp(QFontMetricsF(font).horizontalAdvance(text) + height / 2, height, side * 0.88);
        const QRectF plate(scene.geometry.tile(square).topLeft() + QPointF(side, side) * 0.05,
                           QSizeF(width, height));
        const QColor ink = inkOn(background(square));
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawRoundedRect(plate, height / 4, height / 4);
        drawFitted(painter, plate.center(), Qt::AlignCenter, text, inkOn(ink), font, width - 3);
    }
}

void paintCoordinates(QPainter& painter, const Scene& scene)
{
    const BoardGeometry& geometry = scene.geometry;
    const SquareNames& names = scene.picture.names;
    const Region region = scene.picture.frame.region;
    const QRectF extent = geometry.extent();
    const QColor color = scene.style.colors().muted;
    const SquareRange visible = geometry.visible();
    const bool chess = names.coordinates() == Coordinates::Chess;
    const int size = std::clamp(qRound(geometry.side() / 4), 11, 13);
    painter.setFont(scaledFont(size));

    // Where only some are named, those are the round numbers.
    const auto isNamed = [](const QString& label, int step) { return label.toInt() % step == 0; };
    const double labelWidth = std::max(numberWidth(names.columnLabel(region.origin.column)),
                                       numberWidth(names.columnLabel(region.last().column))) *
                              size;
    const int columnStep = roundStep((labelWidth + (chess ? 1 : 12)) / geometry.side());
    for (int column = visible.first.column; column < visible.end.column; ++column) {
        const double x = geometry.rect(Square{region.origin.row, column}).center().x();
        const QString label = names.columnLabel(column);
        if ((chess ? column % columnStep == 0 : isNamed(label, columnStep)) && x >= extent.left() &&
            x <= extent.right())
            drawLabel(painter, {x, chess ? extent.bottom() + 13 : extent.top() - 4}, Qt::AlignHCenter, label,
                      color);
    }
    // A line needs no name for its one row.
    if (region.size.rows == 1 && region.size.columns > 1)
        return;
    const int rowStep =
        chess ? roundStep(13 / geometry.side()) : std::max(columnStep, roundStep(14 / geometry.side()));
    for (int row = visible.first.row; row < visible.end.row; ++row) {
        const double y = geometry.rect(Square{row, region.origin.column}).center().y();
        const QString label = names.rowLabel(row);
        if (isNamed(label, rowStep) && y >= extent.top() && y <= extent.bottom())
            drawLabel(painter, {extent.left() - 5, y}, Qt::AlignRight | Qt::AlignVCenter, label, color);
    }
}

} // namespace knightfall
