#include "ui/paint/key_painter.h"

#include "ui/paint/lettering.h"
#include "ui/paint/ticks.h"
#include "ui/text/answer.h"
#include "ui/text/tr.h"

#include <QLinearGradient>
#include <QPainter>

namespace knightfall {
namespace {

constexpr double lossLine = 18;
/// A title of two lines, and a stub of the bar.
constexpr double lowestColourKey = 60;

/// The key's own format, since its scale may end far above or below the shown values.
NumberFormat formatOfKey(const Heatmap& heatmap, const ValueLayout& values, const ColourScale::Range& range)
{
    // Fractions of a move make poor ticks.
    const Unit unit = heatmap.roundedUnit == Unit::Moves ? Unit::Moves : values.format.unit();
    const bool hasRoundTop = range.axis.isRooted() && unit != Unit::Paths;
    return {unit, hasRoundTop ? Amount{Real(0.5)}.withExact(1, 2) : range.largest, {.longestCount = 6}};
}

void paintColourBar(QPainter& painter, const Scene& scene, const QRectF& area, const ValueLayout& values,
                    const ColourScale::Range& range)
{
    const NumberFormat format = formatOfKey(scene.picture.heatmap, values, range);
    const Colors& colors = scene.style.colors();
    double top = area.top();
    painter.setFont(textFont(TextSize::Label));
    // The bar stays where it is while the title gives way.
    const QString& title = scene.picture.heatmap.keyTitle;
    const double titleHeight =
        15.0 * static_cast<double>(wrappedLines(title, painter.font(), area.width()).size());
    drawWrapped(painter, {area.left(), top}, area.width(),
                scene.isBetweenMoves() ? tr("Between moves") : title, colors.ink);
    top += titleHeight;
    if (const QString factor = format.factor(); !factor.isEmpty() && !range.axis.isLogarithmic()) {
        drawFitted(painter, {area.left(), top + 4}, Qt::AlignTop, factor, colors.ink,
                   textFont(TextSize::Body, QFont::Bold), area.width());
        top += 23;
    }
    if (!values.note.isEmpty()) {
        painter.setFont(textFont(TextSize::Small));
        top += 2 + drawWrapped(painter, {area.left(), top + 2}, area.width(), values.note, colors.muted);
    }
    const QRectF bar(std::round(area.left()), std::round(top + 8), 12, std::round(area.bottom() - top - 13));
    if (bar.height() < 24)
        return;
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (int stop = 0; stop <= 30; ++stop)
        gradient.setColorAt(stop / 30.0, scene.style.heat(stop / 30.0));
    painter.fillRect(bar, gradient);

    const int most = std::min(static_cast<int>(bar.height() / 34) + 1, 7);
    for (const Tick& tick : ticksOf(range.axis, most, format)) {
        const bool isOpen =
            range.axis.isRooted() && tick.place > 0.999 && range.axis.place(Real(1.0)) > 1.001;
        const QPointF at(bar.right(), bar.bottom() - tick.place * bar.height());
        painter.fillRect(QRectF(at.x(), scene.style.snapped(at.y() - 0.5), 3, 1), colors.muted);
        drawFitted(painter, at + QPointF(6, 0), Qt::AlignVCenter,
                   isOpen ? tr("%1 or more").arg(tick.text) : tick.text, colors.muted,
                   textFont(TextSize::Label), area.width() - 18);
    }
}

void paintLoss(QPainter& painter, const Scene& scene, const QRectF& area)
{
    const Picture& picture = scene.picture;
    const Colors& colors = scene.style.colors();
    // Two boards share the key, and each has a total of its own.
    const bool hasTotal = !scene.hidesAnswer() && !picture.isCompared;
    QPointF line = area.topLeft() + QPointF(0, 8);
    drawWhole(painter, line, Qt::AlignVCenter, hasTotal ? tr("Lost: %1").arg(lostText(picture)) : tr("Lost"),
              colors.ink, textFont(TextSize::Label, QFont::Bold), area.width());
    const auto addEntry = [&](const QColor& color, const QString& meaning) {
        line.ry() += lossLine;
        painter.fillRect(QRectF(std::round(line.x()), std::round(line.y() - 6), 12, 12), color);
        drawFitted(painter, line + QPointF(18, 0), Qt::AlignVCenter, meaning, colors.muted,
                   textFont(TextSize::Label), area.width() - 18);
    };
    if (picture.heatmap.gutter != Offset()) {
        addEntry(colors.lost, tr("in this move"));
        addEntry(colors.lostEarlier, tr("earlier"));
    } else if (!picture.scenario().holes.empty() || !picture.scenario().traps.empty()) {
        addEntry(scene.style.taken(Fate::Lost, 0.7), tr("landed there"));
    }
    // A pile may hold half a path.
    const std::vector<Pile>& piles = *picture.frame.piles;
    if (hasTotal && picture.hasPiles() && !piles.empty() && !picture.countsPaths())
        drawWhole(painter, line + QPointF(0, lossLine), Qt::AlignVCenter,
                  tr("Tallest pile: %1").arg(pileText(picture, std::ranges::max(piles, {}, &Pile::mass))),
                  colors.muted, textFont(TextSize::Label), area.width());
}

} // namespace

void paintKeys(QPainter& painter, const Scene& scene, const ValueLayout& values, const QRectF& area)
{
    const Heatmap& heatmap = scene.picture.heatmap;
    const ColourScale scale = heatmap.commonScale ? *heatmap.commonScale : ColourScale::of(heatmap);
    const double lossHeight = scale.lost ? (scene.picture.hasPiles() ? 4 : 3) * lossLine : 0;
    const QRectF above = area.adjusted(0, 0, 0, scale.lost ? -lossHeight - spacing::wide : 0);
    if (scale.values && above.height() >= lowestColourKey)
        paintColourBar(painter, scene, above, values, *scale.values);
    if (scale.lost && area.height() >= lossHeight)
        paintLoss(painter, scene, area.adjusted(0, area.height() - lossHeight, 0, 0));
}

} // namespace knightfall
