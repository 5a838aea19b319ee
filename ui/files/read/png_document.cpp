#include "ui/files/read/png_document.h"

#include "ui/files/document.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace knightfall {
namespace {

constexpr qint64 longestText = 16 << 20;

[[noreturn]] void refuseDamaged()
{
    throw InputError("this PNG is damaged or cut off");
}

QByteArray readWhole(QIODevice& png, qint64 count)
{
    QByteArray bytes = png.read(count);
    if (bytes.size() != count)
        refuseDamaged();
    return bytes;
}

/// A PNG of just the header, our text chunk and the start of empty pixels. Qt reads only the text that comes
/// before the pixels, and other programs put it after them.
QByteArray headerAndText(QIODevice& png)
{
    // A chunk is its length, its type, its data and a checksum; all but the data have four bytes.
    constexpr qint64 signatureAndHeader = 8 + 12 + 13;
    const QByteArray header = readWhole(png, signatureAndHeader);
    const QByteArray key = QByteArray(pngKey) + '\0';
    for (;;) {
        const QByteArray start = readWhole(png, 8);
        const qint64 length = qFromBigEndian<quint32>(start.constData());
        const QByteArray type = start.mid(4);
        const bool isText = type == "tEXt" || type == "zTXt" || type == "iTXt";
        if (type == "IEND")
            throw InputError("this PNG carries no scenario; only a picture that Knightfall exported does");
        if (isText && length <= longestText && png.peek(key.size()) == key)
            return header + start + readWhole(png, length + 4) + QByteArray(4, '\0') + "IDAT";
        if (png.skip(length + 4) != length + 4)
            refuseDamaged();
    }
}

} // namespace

QByteArray documentInPicture(QIODevice& png)
{
    QByteArray small = headerAndText(png);
    // With a palette, the pixels could not start without one; and their colours do not matter here.
    QImage blank(1, 1, QImage::Format_RGB32);
    blank.fill(Qt::white);
    QBuffer plain;
    blank.save(&plain, "png");
    small.replace(0, 33, plain.data().left(33));

    QBuffer buffer(&small);
    const QString text = QImageReader(&buffer, "png").text(pngKey);
    const auto decoded =
        QByteArray::fromBase64Encoding(text.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (text.isEmpty() || !decoded)
        throw InputError("the scenario in this PNG is damaged");
    return *decoded;
}

} // namespace knightfall
