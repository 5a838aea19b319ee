#include "ui/files/png_input.h"

#include "ui/files/document.h"

#include <QImageReader>
#include <QScopeGuard>
#include <QtEndian>

namespace knightfall {
namespace {

enum class Overrun { None, BeforePixels, Later };

/// Finds a chunk that claims more bytes than the file has left. libpng clears as much memory as a chunk
/// claims, so one wrong byte in a length would cost it 2 GB and seconds.
Overrun overrunIn(QIODevice& png)
{
    constexpr int signature = 8;
    constexpr int checksum = 4;
    png.startTransaction();
    const auto rewind = qScopeGuard([&png] { png.rollbackTransaction(); });
    png.read(signature);
    Overrun place = Overrun::BeforePixels;
    // A chunk starts with its length and its type, of four bytes each.
    for (QByteArray head = png.read(8); head.size() == 8; head = png.read(8)) {
        if (head.endsWith("IEND"))
            return Overrun::None;
        place = head.endsWith("IDAT") ? Overrun::Later : place;
        const qint64 length = qint64{qFromBigEndian<quint32>(head.constData())} + checksum;
        if (png.skip(length) != length)
            break;
    }
    return place;
}

} // namespace

std::string scenarioFileInPng(QIODevice& file)
{
    const Overrun overrun = overrunIn(file);
    QImageReader reader(&file, "png");
    QString text = overrun == Overrun::BeforePixels ? QString() : reader.text(pngKey);
    if (text.isEmpty() && overrun != Overrun::None)
        throw InputError("this PNG is damaged or cut off: a chunk is longer than the rest of the file");
    // Other programs put the text after the pixels when they save the picture again.
    if (text.isEmpty()) {
        const QImage image = reader.read();
        if (image.isNull())
            throw InputError("this PNG is damaged, cut off or too large");
        text = image.text(pngKey);
    }
    if (text.isEmpty())
        throw InputError("this PNG carries no scenario; only a picture that Knightfall exported does");
    const auto decoded =
        QByteArray::fromBase64Encoding(text.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        throw InputError("the scenario in this PNG is damaged");
    return decoded.decoded.toStdString();
}

} // namespace knightfall
