#include "ui/render/paint/key_painter.h"

#include "ui/render/paint/color_scale.h"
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

    const bool moves = scene.frame.map == Map::Lifetime;
    for (const Real tick : key.axis.ticks(std::min(static_cast<int>(bar.height() / 30) + 1, 7))) {
        const QPointF at(bar.right(), bar.bottom() - key.axis.place(tick) * bar.height());
        const QString text = moves ? numberText(tick, 3) : tickText(tick, scene.style.view().labels);
        painter.setPen(QPen(colors.muted, 1));
        painter.drawLine(at, at + QPointF(3, 0));
        painter.setFont(figureFont(text.size() > 9 ? 9 : 11));
        drawLabel(painter, at + QPointF(6, 0), Qt::AlignVCenter, text, colors.ink);
    }
}

} // namespace

void paintKeys(QPainter& painter, const Scene& scene, const QRectF& area)
{
    const Frame& frame = scene.frame;
    const Style& style = scene.style;
    if (!frame.field)
        return;
    const bool lossKey = frame.map == Map::Position && frame.canLose();
    const double split = lossKey ? area.top() + area.height() * 0.58 : area.bottom() + 12;
    const QString title = frame.map == Map::Position   ? "On a square"
                          : frame.map == Map::Survival ? "Survives"
                                                       : "Moves";
    paintKey(painter, scene, {area.topLeft(), QPointF(area.right(), split - 12)},
             {title, colorAxis(frame, style.view().scale), [&](double level) { return style.heat(level); }});
    if (lossKey) {
        paintKey(painter, scene, {QPointF(area.left(), split + 12), area.bottomRight()},
                 {"Lost there", takenAxis(frame, Fate::Lost),
                  [&](double level) { return style.taken(style.colors().lost, level); }});
    }
}

} // namespace knightfall
