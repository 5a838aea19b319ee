#include "ui/paint/key_painter.h"

#include "core/scenario/starts.h"
#include "ui/paint/arrows.h"
#include "ui/paint/jump_painter.h"
#include "ui/paint/lettering.h"
#include "ui/paint/mark_painter.h"
#include "ui/paint/square_painter.h"
#include "ui/paint/start_painter.h"
#include "ui/paint/ticks.h"
#include "ui/text/answer.h"
#include "ui/text/tr.h"

#include <QLinearGradient>
#include <QPainter>

namespace knightfall {
namespace {

constexpr double entryHeight = 18;
/// The least height of the colour key: a title of two lines, and a stub of the bar.
constexpr double lowestColourKey = 60;
/// The height of a colour key with three ticks. The marks are explained only if they leave this much.
constexpr double ampleColourKey = 150;

/// The key's own format, since its scale may end far above or below the shown values.
NumberFormat formatOfKey(const Heatmap& heatmap, const ValueLayout& values, const ColourScale::Range& range)
{
    // Fractions of a move make poor ticks.
    const Unit unit = heatmap.roundedUnit == Unit::Moves ? Unit::Moves : values.format.unit();
    const bool hasRoundTop = range.axis.isRooted() && unit != Unit::Paths;
    return {unit, hasRoundTop ? Amount{Real(0.5)}.withExact(1, 2) : range.largest, {.longestCount = 6}};
}

/// A linear scale has no name.
QString nameOfScale(const Axis& axis)
{
    if (axis.isLogarithmic())
        return tr("Logarithmic scale");
    return axis.isRooted() ? tr("Square-root scale") : QString();
}

void paintColourBar(QPainter& painter, const BoardContext& context, const QRectF& area,
                    const ValueLayout& values, const ColourScale::Range& range)
{
    const NumberFormat format = formatOfKey(context.picture.heatmap, values, range);
    const Colors& colors = context.style.colors();
    double top = area.top();
    painter.setFont(textFont(TextSize::Label));
    // The bar stays where it is while "Between moves" replaces the title.
    const QString& title = context.picture.heatmap.keyTitle;
    const double titleHeight =
        15.0 * static_cast<double>(wrappedLines(title, painter.font(), area.width()).size());
    drawWrapped(painter, {area.left(), top}, area.width(),
                context.isBetweenMoves() ? tr("Between moves") : title, colors.ink);
    top += titleHeight;
    if (const QString factor = format.factor(); !factor.isEmpty() && !range.axis.isLogarithmic()) {
        drawFitted(painter, {area.left(), top + 4}, Qt::AlignTop, factor, colors.ink,
                   textFont(TextSize::Body, QFont::Bold), area.width());
        top += 23;
    }
    painter.setFont(textFont(TextSize::Small));
    for (const QString& note : {nameOfScale(range.axis), values.note}) {
        if (!note.isEmpty())
            top += 2 + drawWrapped(painter, {area.left(), top + 2}, area.width(), note, colors.muted);
    }
    const QRectF bar(std::round(area.left()), std::round(top + 8), 12, std::round(area.bottom() - top - 13));
    if (bar.height() < 24)
        return;
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (int stop = 0; stop <= 30; ++stop)
        gradient.setColorAt(stop / 30.0, context.style.heat(stop / 30.0));
    painter.fillRect(bar, gradient);

    const int most = std::min(static_cast<int>(bar.height() / 34) + 1, 7);
    for (const Tick& tick : ticksOf(range.axis, most, format)) {
        const bool isOpenEnded =
            range.axis.isRooted() && tick.place > 0.999 && range.axis.place(Real(1.0)) > 1.001;
        const QPointF at(bar.right(), bar.bottom() - tick.place * bar.height());
        painter.fillRect(QRectF(at.x(), context.style.snapped(at.y() - 0.5), 3, 1), colors.muted);
        drawFitted(painter, at + QPointF(6, 0), Qt::AlignVCenter,
                   isOpenEnded ? tr("%1 or more").arg(tick.text) : tick.text, colors.muted,
                   textFont(TextSize::Label), area.width() - 18);
    }
}

/// One line beneath the colour bar.
struct KeyEntry {
    QString text;
    /// Draws what the text is about, in a small box. A line without a sign is not indented.
    std::function<void(QPainter&, const QRectF&)> paintSign{};
    bool isHeading = false;
};

KeyEntry colourEntry(const QColor& color, const QString& meaning)
{
    return {meaning, [color](QPainter& painter, const QRectF& box) { painter.fillRect(box, color); }};
}

bool hasPits(const Scenario& scenario)
{
    return !scenario.traps.empty() || (!scenario.holes.empty() && !holesBlock(scenario.edge));
}

KeyEntry pitEntry(const BoardContext& context, const QString& meaning)
{
    const auto paintMark = context.picture.scenario().traps.empty() ? paintPit : paintTrap;
    return {meaning, [paintMark, colors = context.style.colors()](QPainter& painter, const QRectF& box) {
                paintMark(painter, box, colors);
            }};
}

/// What an empty square, the piece and the arrows mean; and the pits, unless the key of the loss has them.
std::vector<KeyEntry> entriesOfMarks(const BoardContext& context, const ColourScale& scale)
{
    std::vector<KeyEntry> entries;
    if (context.picture.heatmap.drain && drawsEachSquare(context.geometry)) {
        entries.push_back(
            {tr("out of reach"), [colors = context.style.colors()](QPainter& painter, const QRectF& box) {
                 painter.fillRect(box, colors.cellBorder);
                 painter.fillRect(box.adjusted(1, 1, -1, -1), colors.emptySquare);
             }});
    }
    entries.push_back({onlyStart(context.picture.scenario()) ? tr("the start") : tr("a start"),
                       [&context](QPainter& painter, const QRectF& box) {
                           paintStartSign(painter, context, box.center());
                       }});
    const Scenario& scenario = context.picture.scenario();
    for (const bool onwards : {true, false}) {
        if (std::ranges::any_of(scenario.jumps, [onwards](const auto& jump) {
                return (jump.first < jump.second) == onwards;
            }))
            entries.push_back(
                {onwards ? tr("a jump onwards") : tr("a jump back"),
                 [color = jumpColor(onwards, context.style.colors())](QPainter& painter, const QRectF& box) {
                     paintArrow(painter, {box.bottomLeft(), box.topRight()}, QPen(color, 1.5), 7);
                 }});
    }
    if (hasPits(scenario) && !scale.lost)
        entries.push_back(pitEntry(context, tr("it is lost there")));
    return entries;
}

std::vector<KeyEntry> entriesOfLoss(const BoardContext& context)
{
    const Picture& picture = context.picture;
    const Colors& colors = context.style.colors();
    // Two boards share the key, and each has a total of its own.
    const bool hasTotal = !context.hidesAnswer() && !picture.isCompared;
    std::vector<KeyEntry> entries{
        {.text = hasTotal ? tr("Lost: %1").arg(lostText(picture)) : tr("Lost"), .isHeading = true}};
    if (picture.hasPiles())
        entries.push_back({tr("piled where it fell")});
    if (picture.heatmap.gutter != Offset()) {
        entries.push_back(colourEntry(colors.lost, tr("in this move")));
        entries.push_back(colourEntry(colors.lostEarlier, tr("earlier")));
    }
    if (hasPits(picture.scenario()))
        entries.push_back(pitEntry(context, tr("landed there")));
    // A count of paths names no tallest pile, since a pile may hold half a path.
    if (hasTotal && picture.hasPiles() && !picture.countsPaths()) {
        const std::vector<Pile>& piles = *picture.frame.piles;
        const QString tallest =
            piles.empty() ? QString() : pileText(picture, std::ranges::max(piles, {}, &Pile::mass));
        // The line is kept while it is empty, so that the key stands still.
        entries.push_back({piles.empty() ? QString() : tr("Tallest pile: %1").arg(tallest)});
    }
    return entries;
}

/// Takes a strip for `entries` off the bottom of `room`, or nothing if less than `spared` would be left.
QRectF takeRoomFor(const std::vector<KeyEntry>& entries, QRectF& room, double spared)
{
    const double height = entryHeight * static_cast<double>(entries.size());
    if (entries.empty() || room.height() < height + spared)
        return {};
    const QRectF taken(room.left(), room.bottom() - height, room.width(), height);
    room.setBottom(taken.top() - spacing::tight);
    return taken;
}

void paintEntries(QPainter& painter, const std::vector<KeyEntry>& entries, const Colors& colors,
                  const QRectF& area)
{
    if (area.isEmpty())
        return;
    QPointF line = area.topLeft() + QPointF(0, entryHeight / 2);
    for (const KeyEntry& entry : entries) {
        const double indent = entry.paintSign ? 17 : 0;
        if (entry.paintSign)
            entry.paintSign(painter, QRectF(std::round(line.x()), std::round(line.y() - 6), 12, 12));
        const QFont font = textFont(TextSize::Label, entry.isHeading ? QFont::Bold : QFont::Normal);
        drawWhole(painter, line + QPointF(indent, 0), Qt::AlignVCenter, entry.text,
                  entry.isHeading ? colors.ink : colors.muted, font, area.width() - indent);
        line.ry() += entryHeight;
    }
}

} // namespace

void paintKeys(QPainter& painter, const BoardContext& context, const ValueLayout& values, const QRectF& area)
{
    const Heatmap& heatmap = context.picture.heatmap;
    const ColourScale scale = heatmap.commonScale ? *heatmap.commonScale : ColourScale::of(heatmap);
    const Colors& colors = context.style.colors();
    const std::vector<KeyEntry> marks = entriesOfMarks(context, scale);
    const std::vector<KeyEntry> loss = scale.lost ? entriesOfLoss(context) : std::vector<KeyEntry>();
    QRectF room = area;
    const QRectF lossArea = takeRoomFor(loss, room, 0);
    const QRectF marksArea = takeRoomFor(marks, room, ampleColourKey);
    if (scale.values && room.height() >= lowestColourKey)
        paintColourBar(painter, context, room, values, *scale.values);
    paintEntries(painter, marks, colors, marksArea);
    paintEntries(painter, loss, colors, lossArea);
}

} // namespace knightfall
