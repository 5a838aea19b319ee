#include "ui/sheets/sheet.h"

#include <QPainter>

namespace knightfall {

QSize Drawing::pixelSize() const
{
    return (logicalSize() * style().pixelRatio()).toSize();
}

QImage Drawing::toImage() const
{
    QImage image(pixelSize(), QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    return paintedOver(std::move(image), [this](QPainter& painter) { paint(painter); });
}

QImage Drawing::paintedOver(QImage image, const std::function<void(QPainter&)>& paint) const
{
    QPainter painter(&image);
    painter.scale(style().pixelRatio(), style().pixelRatio());
    paint(painter);
    painter.end();
    return image;
}

void Drawing::paintPaper(QPainter& painter) const
{
    painter.fillRect(QRectF({}, logicalSize() + QSizeF(1, 1)), style().colors().paper);
}

} // namespace knightfall
