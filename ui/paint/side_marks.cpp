#include "ui/paint/side_marks.h"

#include "ui/paint/lettering.h"
#include "ui/text/headings.h"

#include <QPainter>

namespace knightfall {

QPen curvePen(const QColor& color, Side side)
{
    QPen pen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin);
    if (side == Side::Kept)
        pen.setDashPattern({2, 2.5});
    return pen;
}

void paintSideLetter(QPainter& painter, const QRectF& box, Side side, const Colors& colors)
{
    const bool isSolid = side == Side::Main;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors.ink, 1.5));
    painter.setBrush(isSolid ? colors.ink : colors.paper);
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), box.height() / 5, box.height() / 5);
    painter.setFont(scaledFont(box.height() * 0.66, QFont::Bold));
    drawLabel(painter, box.center(), Qt::AlignCenter, sideLetter(side), isSolid ? colors.paper : colors.ink);
}

void paintSideLabel(QPainter& painter, const QRectF& area, const Pictures& pictures, Side side,
                    const Colors& colors)
{
    const double height = area.height();
    paintSideLetter(painter, {area.topLeft(), QSizeF(height, height)}, side, colors);
    drawFitted(painter, {area.left() + height + 7, area.center().y()}, Qt::AlignVCenter,
               sideName(pictures, side), colors.ink, scaledFont(height * 0.68), area.width() - height - 7);
}

} // namespace knightfall
