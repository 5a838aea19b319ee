#include "ui/export/picture_files.h"

#include "ui/files/document_writer.h"

#include <QBuffer>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace knightfall {
namespace {

/// A file's private notes must not travel unseen inside a picture that is handed out.
Document withoutOtherKeys(Document document)
{
    for (CaptionedScenario& walk : document.walks)
        walk.captions.otherKeys.clear();
    document.view.otherKeys.clear();
    return document;
}

} // namespace

QByteArray pngBytes(const Sheet& sheet, const std::optional<Document>& document)
{
    QImage image = sheet.toImage();
    if (document)
        image.setText(pngKey, QString::fromLatin1(documentJson(withoutOtherKeys(*document)).toBase64()));
    image.setText("Description", sheet.description());
    // For a PNG this sets only the effort. It gives zlib's level 3, where the default is 6.
    constexpr int quality = 65;
    QBuffer buffer;
    if (!buffer.open(QIODevice::WriteOnly) || !image.save(&buffer, "png", quality))
        throw std::runtime_error("the picture could not be encoded as PNG");
    return buffer.data();
}

QByteArray svgBytes(const Sheet& sheet)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(sheet.pixelSize());
    generator.setViewBox(QRectF(QPointF(), sheet.logicalSize()));
    // The description is made of the program's own words, so it has nothing that Qt would fail to escape.
    generator.setTitle(sheet.description());
    generator.setDescription("Made with Knightfall");
    QPainter painter(&generator);
    sheet.paint(painter);
    painter.end();
    // Without a fallback, a viewer that lacks these fonts would use a serif font.
    static const QRegularExpression codeFace(R"((font-family="[^"]*Mono[^"]*)\")");
    static const QRegularExpression textFace(R"((font-family="(?![^"]*Mono)[^"]*)\")");
    return QString::fromUtf8(buffer.data())
        .replace(codeFace, R"(\1, monospace")")
        .replace(textFace, R"(\1, Verdana, sans-serif")")
        .toUtf8();
}

QByteArray pdfBytes(const QString& title, int pages, const std::function<Sheet(int)>& sheetOf)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    QPainter painter;
    for (int page = 0; page < pages; ++page) {
        const Sheet sheet = sheetOf(page);
        if (page == 0) {
            writer.setTitle(title.isEmpty() ? sheet.description() : title);
            writer.setCreator("Knightfall");
            writer.setResolution(72);
            writer.setPageSize(QPageSize(sheet.pageSize(), QPageSize::Point, {}, QPageSize::ExactMatch));
            writer.setPageMargins({});
        }
        if (page == 0 ? !painter.begin(&writer) : !writer.newPage())
            throw std::runtime_error("the picture could not be encoded as PDF");
        const double scale = sheet.pageSize().width() / sheet.logicalSize().width();
        painter.setTransform(QTransform::fromScale(scale, scale));
        painter.setRenderHint(QPainter::LosslessImageRendering);
        sheet.paint(painter);
    }
    painter.end();
    return buffer.data();
}

} // namespace knightfall
