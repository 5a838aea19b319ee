#include "ui/files/read/text_input.h"

#include <knightfall/scenario.h>

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace knightfall {
namespace {

QStringConverter::Encoding encodingOf(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Without a mark, UTF-16 gives itself away by the zero half of its first character.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringConverter::Utf8;
}

/// Latin-1, but for the punctuation and letters that Windows keeps from 0x80 to 0x9F.
QString fromWindows1252(const QByteArray& bytes)
{
    constexpr std::u16string_view extras = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0)
            character = extras[character.unicode() - 0x80U];
    }
    return text;
}

} // namespace

void openForReading(QFile& file)
{
    if (QFileInfo(file).isDir())
        throw InputError("this is a folder, not a file");
    if (!file.open(QIODevice::ReadOnly))
        throw InputError("cannot be read: " + file.errorString().toStdString());
}

QByteArray readAll(QFile& file, int megabytes)
{
    const qint64 limit = qint64{megabytes} << 20U;
    QByteArray bytes;
    while (file.size() <= limit && bytes.size() <= limit) {
        const QByteArray more = file.read(1 << 20);
        if (file.error() != QFile::NoError)
            throw InputError("cannot be read: " + file.errorString().toStdString());
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    throw InputError("the file is too large; the limit is " + std::to_string(megabytes) + " MB");
}

std::string decodeText(const QByteArray& bytes)
{
    const QStringConverter::Encoding encoding = encodingOf(bytes);
    QStringDecoder decoder(encoding);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8 && !QStringConverter::encodingForData(bytes))
        text = fromWindows1252(bytes);
    // Files that were joined have a mark at each seam.
    text.remove(QChar(QChar::ByteOrderMark));
    if (text.endsWith(QChar(0x1A)))
        text.chop(1);
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

std::string printablePath(const QString& path)
{
    QString shown = path;
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control)
            character = '?';
    }
    return shown.toStdString();
}

} // namespace knightfall
