#include "ui/sheets/slide_canvas.h"

#include "ui/paint/lettering.h"

#include <QPainter>

namespace knightfall {
namespace {

Style slideStyle(const SlideCanvas::Surface& surface, const ViewOptions& view, double density)
{
    const QSizeF pixels = surface.pixels;
    // A long strip is laid out by its short side.
    const double ratio = std::min({std::sqrt(pixels.width() * pixels.height() / (960 * 540)),
                                   pixels.width() / 560, pixels.height() / 500}) /
                         density;
    return (surface.palette ? Style(view, ratio, *surface.palette) : Style(view, ratio)).projected();
}

} // namespace

SlideCanvas::SlideCanvas(const Surface& surface, const ViewOptions& view, double density)
    : m_pixels(surface.pixels), m_style(slideStyle(surface, view, density))
{
}

QRectF SlideCanvas::content() const
{
    return QRectF({}, logicalSize()).adjusted(20, 12, -20, -10);
}

void SlideCanvas::paintTitle(QPainter& painter, const QRectF& area, const QString& title) const
{
    drawFitted(painter, {area.left(), area.center().y()}, Qt::AlignVCenter, title, m_style.colors().ink,
               textFont(TextSize::Title, QFont::Bold), area.width());
}

QRectF takeTop(QRectF& room, double height, double gap)
{
    const QRectF strip(room.topLeft(), QSizeF(room.width(), height));
    room.setTop(strip.bottom() + gap);
    return strip;
}

QRectF takeBottom(QRectF& room, double height, double gap)
{
    const QRectF strip(room.left(), room.bottom() - height, room.width(), height);
    room.setBottom(strip.top() - gap);
    return strip;
}

QRectF takeRight(QRectF& room, double width, double gap)
{
    const QRectF strip(room.right() - width, room.top(), width, room.height());
    room.setRight(strip.left() - gap);
    return strip;
}

void paintEnlarged(QPainter& painter, const QRectF& area, double scale,
                   const std::function<void(const QRectF&)>& paint)
{
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    paint({{}, area.size() / scale});
    painter.restore();
}

} // namespace knightfall
