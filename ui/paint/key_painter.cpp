#include "ui/paint/key_painter.h"

#include "ui/paint/lettering.h"
#include "ui/paint/ticks.h"
#include "ui/text/tr.h"

#include <QLinearGradient>
#include <QPainter>

namespace knightfall {
namespace {

struct Key {
    QString title;
    QString note;
    Axis axis;
    NumberFormat format;
    std::function<QColor(double level)> color;
};

void paintKey(QPainter& painter, const Scene& scene, const QRectF& area, const Key& key)
{
    const Colors& colors = scene.style.colors();
    double top = area.top();
    painter.setFont(textFont(TextSize::Label));
    top += drawWrapped(painter, {area.left(), top}, area.width(), key.title, colors.ink);
    if (const QString factor = key.format.factor(); !factor.isEmpty()) {
        drawFitted(painter, {area.left(), top + 4}, Qt::AlignTop, factor, colors.ink,
                   textFont(TextSize::Body, QFont::Bold), area.width());
        top += 23;
    }
    if (!key.note.isEmpty()) {
        painter.setFont(textFont(TextSize::Tiny));
        top += 2 + drawWrapped(painter, {area.left(), top + 2}, area.width(), key.note, colors.muted);
    }
    const QRectF bar(std::round(area.left()), std::round(top + 8), 12, std::round(area.bottom() - top - 13));
    if (bar.height() < 24)
        return;
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (int stop = 0; stop <= 30; ++stop)
        gradient.setColorAt(stop / 30.0, key.color(stop / 30.0));
    painter.fillRect(bar, gradient);

    const int most = std::min(static_cast<int>(bar.height() / 34) + 1, 6);
    for (const Tick& tick : ticksOf(key.axis, most, key.format)) {
        const QPointF at(bar.right(), bar.bottom() - tick.place * bar.height());
        painter.fillRect(QRectF(at.x(), scene.style.snapped(at.y() - 0.5), 3, 1), colors.muted);
        drawFitted(painter, at + QPointF(6, 0), Qt::AlignVCenter, tick.text, colors.muted,
                   textFont(TextSize::Label), area.width() - 18);
    }
}

Key valuesKey(const Scene& scene, const ValueLayout& values, const ColourScale::Range& range)
{
    const Heatmap& heatmap = scene.picture.heatmap;
    Key key{heatmap.keyTitle, values.note, range.axis, values.format,
            [&scene](double level) { return scene.style.heat(level); }};
    // Fractions of a move make poor ticks.
    if (heatmap.roundedUnit == Unit::Moves && values.format.unit() == Unit::Fraction)
        key.format = NumberFormat(Unit::Moves, range.largest, {});
    // A scale for many moves may end far above this one's values.
    if (heatmap.commonScale && range.largest.value != heatmap.largest.value) {
        key.format = NumberFormat(key.format.unit(), range.largest, {.longestCount = 6});
        if (const QString factor = values.format.factor();
            values.fontSize > 0 && factor != key.format.factor())
            key.note = factor.isEmpty() ? tr("The squares have no factor.") : tr("Squares: %1").arg(factor);
    }
    return key;
}

} // namespace

void paintKeys(QPainter& painter, const Scene& scene, const ValueLayout& values, const QRectF& area)
{
    const Heatmap& heatmap = scene.picture.heatmap;
    const Style& style = scene.style;
    const ColourScale scale = heatmap.commonScale ? *heatmap.commonScale : ColourScale::of(heatmap);
    const double split = scale.lost ? area.top() + area.height() * 0.62 : area.bottom() + 10;
    if (scale.values)
        paintKey(painter, scene, {area.topLeft(), QPointF(area.right(), split - 10)},
                 valuesKey(scene, values, *scale.values));
    if (scale.lost) {
        const NumberFormat format(values.format.unit(), scale.lost->largest,
                                  {.digits = 2, .longestCount = 6});
        paintKey(painter, scene, {QPointF(area.left(), split + 10), area.bottomRight()},
                 {tr("Lost there so far"), {}, scale.lost->axis, format, [&](double level) {
                      return style.taken(style.colors().lost, level);
                  }});
    }
}

} // namespace knightfall
