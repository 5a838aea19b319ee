#include "ui/paint/label_painter.h"

#include "ui/paint/lettering.h"
#include "ui/paint/mark_painter.h"
#include "ui/paint/start_painter.h"
#include "ui/text/explanation_text.h"
#include "ui/text/tr.h"
#include "ui/text/value_table.h"

#include <QPainter>

namespace knightfall {
namespace {

constexpr int smallestLabelFont = 8;

struct SquareLabel {
    QString number{};
    /// Such as `× 10⁻⁵ %`, for small type beneath the number. Usually empty.
    QString power{};
};

/// Where the board's values need a power of ten, each value gets its own. With a shared power, a number
/// would leap from 0.01 to 9.9 while the chance falls.
SquareLabel valueLabel(const NumberFormat& shared, const Amount& value)
{
    if (shared.factor().isEmpty())
        return {shared.text(value)};
    const NumberFormat own(shared.unit(), value, {.digits = 2, .longestCount = 6});
    return {own.text(value), own.factor()};
}

SquareLabel labelOf(const BoardContext& context, const ValueLayout& layout, Square square)
{
    const Heatmap& heatmap = context.picture.heatmap;
    if (layout.fontSize == 0)
        return {};
    if (context.withholds(square))
        return {"?"};
    const Fate fate = context.picture.frame.rules->fate(square);
    const Amount value = heatmap.value(square);
    // On the maps of every start, 0 is an answer; on the walk's own map it is just a square out of reach.
    if (!heatmap.drain)
        return hasValueAt(context.picture, square) ? valueLabel(layout.format, value) : SquareLabel();
    if (value.value.isZero() || (fate == Fate::Lost && !heatmap.drain->showsLost))
        return {};
    return fate == Fate::Continues ? valueLabel(layout.format, value) : SquareLabel{layout.takenText(value)};
}

/// Beside a square's own name, which may be a digit too, a count says what it counts.
void paintPathsWord(QPainter& painter, const BoardContext& context, const SquarePainter& squares,
                    const ValueLayout& layout)
{
    painter.setFont(scaledFont(context.geometry.side() * 0.115));
    for (const auto& [square, name] : context.picture.captions.squareNames) {
        const QString label = labelOf(context, layout, square).number;
        if (!label.isEmpty() && !isStart(context.picture.scenario(), square)) {
            drawLabel(painter,
                      context.geometry.tile(square).center() + QPointF(0, context.geometry.side() * 0.3),
                      Qt::AlignHCenter, label == "1" ? tr("path") : tr("paths"), inkOn(squares.fill(square)));
        }
    }
}

/// Writes the chance of ever reaching each goal under its value, or in its place if the map has none there.
void paintEventualChances(QPainter& painter, const BoardContext& context, const SquarePainter& squares)
{
    const Picture& picture = context.picture;
    const double side = context.geometry.side();
    const bool standsAlone = picture.heatmap.onGoals == OnGoals::Nothing;
    // Without its words, the chance would be taken for a value of the map.
    if (side < 48)
        return;
    for (const Square goal : picture.scenario().goals) {
        const auto chance =
            context.geometry.visible().contains(goal) ? picture.eventualChance(goal) : std::nullopt;
        if (!chance || isStart(picture.scenario(), goal) || context.withholds(goal))
            continue;
        const QPointF centre = context.geometry.tile(goal).center();
        const QString text = eventualText(*chance, picture.view.unit, 3);
        const QColor ink = inkOn(squares.fill(goal));
        if (standsAlone)
            drawFitted(painter, centre + QPointF(0, side * 0.03), Qt::AlignCenter, text, ink,
                       scaledFont(side * 0.23), side * 0.82);
        QString note = standsAlone ? tr("end here") : tr("ever %1").arg(text);
        if (picture.heatmap.recurrence.countsGoals)
            note = tr("%1 end here").arg(text);
        // A note that does not fit is left out, not shrunk: pointing at the goal gives the chance too.
        painter.setFont(scaledFont(std::clamp(qRound(side * 0.18), standsAlone ? 9 : 11, 16)));
        if (QFontMetricsF(painter.font()).horizontalAdvance(note) <= side * 0.86)
            drawLabel(painter, centre + QPointF(0, side * 0.3), Qt::AlignCenter, note, ink);
    }
}

/// Covers the arrows of jumps with `ground`, where a text of `size` is about to be drawn.
void clearGround(QPainter& painter, const BoardContext& context, QPointF centre, QSizeF size,
                 const QColor& ground)
{
    if (context.picture.scenario().jumps.empty())
        return;
    QRectF plate({}, size + QSizeF(2, 2));
    plate.moveCenter(centre);
    painter.fillRect(plate, ground);
}

} // namespace

void paintValues(QPainter& painter, const BoardContext& context, const SquarePainter& squares,
                 const ValueLayout& layout)
{
    const BoardGeometry& geometry = context.geometry;
    if (layout.fontSize == 0)
        return;
    NumberPen pen(painter);
    forEachSquare(geometry.visible(), [&](Square square) {
        const auto [label, power] = labelOf(context, layout, square);
        if (label.isEmpty())
            return;
        const bool inPit = context.picture.frame.rules->fate(square) == Fate::Lost;
        const bool onGoal = context.picture.frame.rules->fate(square) == Fate::Reached;
        const double onSquare = geometry.side() * (onGoal ? 0.8 : 0.92);
        const double room = inPit ? 1.64 * pitRadius(geometry.tile(square)) : onSquare;
        const int size = std::min(layout.fontSize, static_cast<int>(room / numberWidth(label)));
        if (size < smallestLabelFont)
            return;
        const QColor ink = inkOn(inPit ? context.style.colors().pit : squares.fill(square));
        const QPointF centre = placeOfValue(context, square);
        if (!inPit)
            clearGround(painter, context, centre,
                        QSizeF(numberWidth(label), label.contains('/') ? 2 : 0.8) * size,
                        squares.fill(square));
        if (power.isEmpty()) {
            pen.draw(label, centre, size, ink);
            return;
        }
        const int powerSize =
            static_cast<int>(std::min(std::max(size * 0.72, 8.0), room / numberWidth(power)));
        pen.draw(label, centre - QPointF(0, powerSize * 0.55), size, ink);
        pen.draw(power, centre + QPointF(0, size * 0.6), std::max(powerSize, 1), ink);
    });
    paintEventualChances(painter, context, squares);
    if (layout.format.unit() == Unit::Paths && context.picture.names.namesEverySquare() &&
        geometry.side() >= 70)
        paintPathsWord(painter, context, squares, layout);
}

void paintAskedSquares(QPainter& painter, const BoardContext& context)
{
    // Unless the user has chosen squares, the question is about the start, which has the piece on it.
    if (context.picture.view.on.empty())
        return;
    painter.setBrush(Qt::NoBrush);
    for (const Square square : context.picture.question.on) {
        if (!context.picture.shows(square))
            continue;
        QRectF box = context.geometry.tile(square);
        const double inset = std::min((std::min(box.width(), box.height()) - 9) / 2, 2.0);
        box.adjust(inset, inset, -inset, -inset);
        for (const QPen& pen : {QPen(nearBlack, 4.4), QPen(context.style.colors().lit, 2.6)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(box, 3, 3);
        }
    }
}

void paintOwnNames(QPainter& painter, const BoardContext& context)
{
    const double side = context.geometry.side();
    if (side < smallestLabelledSide)
        return;
    const QFont font = scaledFont(std::max(qRound(side * 0.17), 9), QFont::Bold);
    for (const auto& [square, name] : context.picture.captions.squareNames) {
        if (!context.geometry.visible().contains(square))
            continue;
        // On a plate like a key cap, so that it is not taken for the square's value.
        const QString text = context.picture.names.ownName(square);
        const double height = font.pixelSize() * 1.4;
        // On a start, the piece has the other corner.
        const double room = side * (isStart(context.picture.scenario(), square) ? 0.6 : 0.9);
        const double width = std::clamp(
            QFontMetricsF(shapedFor(text, font)).horizontalAdvance(text) + height / 2, height, room);
        const QRectF plate(context.geometry.tile(square).topLeft() + QPointF(side, side) * 0.05,
                           QSizeF(width, height));
        const Colors& colors = context.style.colors();
        painter.setPen(QPen(colors.muted, 1));
        painter.setBrush(colors.paper);
        painter.drawRoundedRect(plate, height / 4, height / 4);
        drawFitted(painter, plate.center(), Qt::AlignCenter, text, colors.ink, font, width - 3);
    }
}

void paintNumbersOfSquares(QPainter& painter, const BoardContext& context,
                           const std::function<QColor(Square)>& background)
{
    const double side = context.geometry.side();
    if (side < 20)
        return;
    painter.setFont(scaledFont(std::clamp(qRound(side * 0.2), 7, 13)));
    forEachSquare(context.geometry.visible(), [&](Square square) {
        if (!context.picture.names.ownName(square).isEmpty())
            return;
        const QColor ground = background(square);
        const QString number = context.picture.names.columnLabel(square.column);
        const QSizeF size = QSizeF(numberWidth(number), 0.8) * painter.font().pixelSize();
        const QPointF centre = QRectF(context.geometry.tile(square).topLeft() + QPointF(3, 3), size).center();
        clearGround(painter, context, centre, size, ground);
        drawLabel(painter, centre, Qt::AlignCenter, number, mix(ground, inkOn(ground), 0.75));
    });
}

} // namespace knightfall
