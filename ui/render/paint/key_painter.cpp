#include "ui/render/paint/key_painter.h"

#include "ui/render/paint/ticks.h"
#include "ui/render/text/number_text.h"

#include <QPainter>

#include <functional>

namespace knightfall {
namespace {

struct Key {
    QString title;
    Axis axis;
    std::function<QColor(double level)> color;
};

void paintKey(QPainter& painter, const Scene& scene, const QRectF& area, const Key& key)
{
    const Colors& colors = scene.style.colors();
    painter.setFont(figureFont(11));
    drawLabel(painter, area.topLeft(), Qt::AlignTop, key.title, colors.muted);

    const QRectF bar(std::round(area.left()), std::round(area.top() + 20), 12,
                     std::round(area.height() - 24));
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (int stop = 0; stop <= 32; ++stop)
        gradient.setColorAt(stop / 32.0, key.color(stop / 32.0));
    painter.fillRect(bar, gradient);

    const NumberFormat format(scene.picture.heatmap.unit, {}, {});
    for (const auto& [place, text] :
         ticksOf(key.axis, std::min(static_cast<int>(bar.height() / 30) + 1, 7), format)) {
        const QPointF at(bar.right(), bar.bottom() - place * bar.height());
        painter.setPen(QPen(colors.muted, 1));
        painter.drawLine(at, at + QPointF(3, 0));
        painter.setFont(figureFont(text.size() > 9 ? 9 : 11));
        drawLabel(painter, at + QPointF(6, 0), Qt::AlignVCenter, text, colors.ink);
    }
}

} // namespace

void paintKeys(QPainter& painter, const Scene& scene, const QRectF& area)
{
    const Heatmap& heatmap = scene.picture.heatmap;
    const Style& style = scene.style;
    if (!heatmap.field)
        return;
    const bool lossKey = heatmap.drain && heatmap.drain->losesAny;
    const double split = lossKey ? area.top() + area.height() * 0.58 : area.bottom() + 12;
    paintKey(painter, scene, {area.topLeft(), QPointF(area.right(), split - 12)},
             {tr("On a square"), heatmap.range, [&](double level) { return style.heat(level); }});
    if (lossKey) {
        paintKey(painter, scene, {QPointF(area.left(), split + 12), area.bottomRight()},
                 {"Lost there", heatmap.drain->lost,
                  [&](double level) { return style.taken(style.colors().lost, level); }});
    }
}

} // namespace knightfall
