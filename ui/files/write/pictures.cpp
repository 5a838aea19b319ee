#include "ui/files/write/pictures.h"

#include "ui/files/write/document_writer.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace knightfall {

QByteArray pngBytes(const Figure& figure, const Document& document)
{
    QImage image = figure.toImage();
    image.setText(pngKey, QString::fromLatin1(documentJson(document).toBase64()));
    image.setText("Description", figure.description());
    QBuffer buffer;
    if (!buffer.open(QIODevice::WriteOnly) || !image.save(&buffer, "png"))
        throw std::runtime_error("the picture could not be encoded as PNG");
    return buffer.data();
}

QByteArray svgBytes(const Figure& figure)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(figure.pixelSize());
    generator.setViewBox(QRectF(QPointF(), figure.logicalSize()));
    // The description is made of the program's own words, so it has nothing that Qt would fail to escape.
    generator.setTitle(figure.description());
    generator.setDescription("Made with Knightfall");
    QPainter painter(&generator);
    figure.paint(painter);
    painter.end();
    // Without a fallback, a viewer that lacks DejaVu would use a serif font.
    return QByteArray(buffer.data())
        .replace("font-family=\"DejaVu Sans\"", "font-family=\"DejaVu Sans, Verdana, sans-serif\"");
}

QByteArray pdfBytes(int pages, const std::function<Figure(int)>& figureOf)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    QPainter painter;
    for (int page = 0; page < pages; ++page) {
        const Figure figure = figureOf(page);
        if (page == 0) {
            writer.setTitle(figure.description());
            writer.setCreator("Knightfall");
            writer.setResolution(72);
            writer.setPageSize(QPageSize(figure.logicalSize(), QPageSize::Point, {}, QPageSize::ExactMatch));
            writer.setPageMargins({});
        }
        if (page == 0 ? !painter.begin(&writer) : !writer.newPage())
            throw std::runtime_error("the picture could not be encoded as PDF");
        painter.setRenderHint(QPainter::LosslessImageRendering);
        figure.paint(painter);
    }
    painter.end();
    return buffer.data();
}

} // namespace knightfall
