#include "ui/paint/landing_painter.h"

#include "ui/paint/lettering.h"

#include <QPainter>

#include <cmath>

namespace knightfall {
namespace {

/// The amount goes on the disc where it fits, and otherwise beneath it.
void paintLanding(QPainter& painter, const BoardContext& context, const ValueLayout& layout, Square square)
{
    const Drain& drain = context.picture.heatmap.drain.value();
    const Colors& colors = context.style.colors();
    const QRectF tile = context.geometry.rect(square);
    const double side = std::min(tile.width(), tile.height());
    const double now = (drain.takenThisMove(square).value / drain.largestLost).toDouble();
    const double earlier = std::max((drain.taken(square) / drain.largestLost).toDouble() - now, 0.0);
    const auto radiusOf = [side](double share) { return 0.42 * side * std::sqrt(std::min(share, 1.0)); };
    const double radius = radiusOf(earlier + now * context.arrived);

    painter.setPen(Qt::NoPen);
    if (now > 0) {
        painter.setBrush(colors.lost);
        painter.drawEllipse(tile.center(), radius, radius);
    }
    const QColor soft = mix(colors.paper, colors.lostEarlier, 0.7);
    painter.setBrush(soft);
    painter.drawEllipse(tile.center(), radiusOf(earlier), radiusOf(earlier));

    if (layout.fontSize == 0 || context.withholds(square))
        return;
    const QString label = layout.takenText(context.picture.heatmap.value(square));
    // A fraction stands on one line here, so its slash is measured as a digit.
    const double width = std::max(numberWidth(QString(label).replace('/', '0')), 1.0);
    const double size = std::floor(std::min({side * 0.19, 16.0, side * 0.94 / width}));
    if (size < 8)
        return;
    painter.setFont(scaledFont(size));
    if (radius <= side / 2 - size * 1.2) {
        drawLabel(painter, tile.center() + QPointF(0, radius + size * 0.7), Qt::AlignCenter, label,
                  colors.ink);
        return;
    }
    const bool isOnEarlier = radiusOf(earlier) >= width * size / 2;
    drawFitted(painter, tile.center(), Qt::AlignCenter, label, inkOn(isOnEarlier ? soft : colors.lost),
               painter.font(), 1.9 * radius);
}

} // namespace

void paintLandings(QPainter& painter, const BoardContext& context, const ValueLayout& layout)
{
    const Picture& picture = context.picture;
    const std::optional<Drain>& drain = picture.heatmap.drain;
    if (!picture.showsLandings() || !drain)
        return;
    const Colors& colors = context.style.colors();
    forEachNearEdge(picture.frame.board(), picture.heatmap.gutter, {}, [&](Square square) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(mix(colors.paper, colors.ink, 0.08), context.style.snapped(0.8)));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(context.geometry.rect(square));
        painter.setRenderHint(QPainter::Antialiasing, true);
        if (!drain->taken(square).isZero())
            paintLanding(painter, context, layout, square);
    });
}

} // namespace knightfall
