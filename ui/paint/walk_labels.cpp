#include "ui/paint/walk_labels.h"

#include "ui/paint/lettering.h"
#include "ui/text/headings.h"

#include <QPainter>

namespace knightfall {

QPen curvePen(const QColor& color, WhichWalk which)
{
    QPen pen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin);
    if (which == WhichWalk::Kept)
        pen.setDashPattern({2, 2.5});
    return pen;
}

void paintWalkLetter(QPainter& painter, const QRectF& box, WhichWalk which, const Colors& colors)
{
    const bool isSolid = which == WhichWalk::Main;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors.ink, 1.5));
    painter.setBrush(isSolid ? colors.ink : colors.paper);
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), box.height() / 5, box.height() / 5);
    painter.setFont(scaledFont(box.height() * 0.66, QFont::Bold));
    drawLabel(painter, box.center(), Qt::AlignCenter, walkLetter(which), isSolid ? colors.paper : colors.ink);
}

void paintWalkLabel(QPainter& painter, const QRectF& area, const Pictures& pictures, WhichWalk which,
                    const Colors& colors)
{
    const double height = area.height();
    paintWalkLetter(painter, {area.topLeft(), QSizeF(height, height)}, which, colors);
    drawFitted(painter, {area.left() + height + 7, area.center().y()}, Qt::AlignVCenter,
               comparedName(pictures, which), colors.ink, scaledFont(height * 0.68),
               area.width() - height - 7);
}

} // namespace knightfall
