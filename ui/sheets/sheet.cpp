#include "ui/sheets/sheet.h"

#include "ui/paint/lettering.h"

namespace knightfall {

Sheet::Sheet(QSizeF logicalSize, const Style& style) : m_size(logicalSize), m_style(style) {}

Sheet Sheet::slide(QSize pixels, const ViewOptions& view, const std::optional<QPalette>& palette,
                   double density)
{
    const QSizeF size = pixels;
    // A long strip is laid out by its short side.
    const double ratio = std::min({std::sqrt(size.width() * size.height() / (960 * 540)), size.width() / 560,
                                   size.height() / 500}) /
                         density;
    return {size / ratio, (palette ? Style(view, ratio, *palette) : Style(view, ratio)).projected()};
}

void Sheet::addBoard(const PlacedBoard& board)
{
    m_boards.push_back(board);
    add([board](QPainter& painter, const Style& style) {
        paintBoard(painter, board.contextIn(style), board.look, board.keys);
    });
}

void Sheet::addLine(const QRectF& area, const QString& text, const QFont& font, const QColor& color,
                    Qt::Alignment side)
{
    double x = area.center().x();
    if (side == Qt::AlignLeft)
        x = area.left();
    else if (side == Qt::AlignRight)
        x = area.right();
    add([=](QPainter& painter, const Style&) {
        drawFitted(painter, {x, area.center().y()}, side | Qt::AlignVCenter, text, color, font, area.width());
    });
}

void Sheet::addParagraph(const QRectF& area, const QString& text, const QFont& font, const QColor& color)
{
    add([=](QPainter& painter, const Style&) { drawParagraph(painter, area, text, color, font); });
}

void Sheet::addEnlarged(const QRectF& area, double scale,
                        std::function<void(QPainter&, const Style&, const QRectF&)> paint)
{
    add([area, scale, paint = std::move(paint)](QPainter& painter, const Style& style) {
        painter.translate(area.topLeft());
        painter.scale(scale, scale);
        paint(painter, style, {{}, area.size() / scale});
    });
}

void Sheet::paint(QPainter& painter) const
{
    // The paper is a little larger than the sheet, since an image's or a widget's size is rounded.
    painter.fillRect(QRectF({}, m_size + QSizeF(2, 2) / m_style.pixelRatio()), m_style.colors().paper);
    for (const Part& part : m_parts) {
        painter.save();
        part(painter, m_style);
        painter.restore();
    }
}

QImage Sheet::toImage() const
{
    QImage image(pixelSize(), QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    QPainter painter(&image);
    painter.scale(m_style.pixelRatio(), m_style.pixelRatio());
    paint(painter);
    return image;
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

} // namespace knightfall
