#include "ui/files/read/text_input.h"

#include <knightfall/scenario.h>

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace knightfall {
namespace {

constexpr qsizetype pieceSize = 1 << 20;

QStringConverter::Encoding encodingOf(QByteArrayView bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Without a mark, UTF-16 gives itself away by the zero half of its first character.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringConverter::Utf8;
}

/// Latin-1, but for the punctuation and letters that Windows keeps from 0x80 to 0x9F.
QString fromWindows1252(QByteArrayView bytes)
{
    constexpr std::u16string_view extras = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0)
            character = extras[character.unicode() - 0x80U];
    }
    return text;
}

/// Decodes a piece at a time, so that the text is never held a third time, as UTF-16.
std::string toUtf8(QByteArrayView bytes, const std::function<QString(QByteArrayView)>& decode)
{
    QStringEncoder encoder(QStringEncoder::Utf8);
    std::string text;
    // Room that is not filled costs no memory, and growing would.
    text.reserve(static_cast<std::size_t>(bytes.size()) * 3 / 2);
    for (qsizetype from = 0; from < bytes.size(); from += pieceSize) {
        const QByteArray encoded =
            encoder(decode(bytes.sliced(from, std::min(pieceSize, bytes.size() - from))));
        text.append(encoded.constData(), static_cast<std::size_t>(encoded.size()));
    }
    return text;
}

/// Makes every line end `\n`, and removes byte-order marks: files that were joined have one at each seam.
void unifyLineEnds(std::string& text)
{
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = std::string_view(text).substr(at);
        if (rest.front() == mark.front() && rest.starts_with(mark))
            at += mark.size() - 1;
        else if (rest.front() != '\r' || !rest.starts_with("\r\n"))
            text[kept++] = rest.front() == '\r' ? '\n' : rest.front();
    }
    text.resize(kept);
}

/// `size` is 0 for a pipe, which does not tell it. `next` gives nothing at the end.
std::string readUpTo(int megabytes, qint64 size, const std::function<QByteArray()>& next)
{
    const qint64 limit = qint64{megabytes} << 20U;
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(std::min(size, limit)));
    while (size <= limit && std::ssize(bytes) <= limit) {
        const QByteArray more = next();
        if (more.isEmpty())
            return bytes;
        bytes.append(more.constData(), static_cast<std::size_t>(more.size()));
    }
    throw InputError("the file is too large; the limit is " + std::to_string(megabytes) + " MB");
}

} // namespace

void openForReading(QFile& file)
{
    if (QFileInfo(file).isDir())
        throw InputError("this is a folder, not a file");
    if (!file.open(QIODevice::ReadOnly))
        throw InputError("cannot be read: " + file.errorString().toStdString());
}

std::string readAll(QFile& file, int megabytes)
{
    return readUpTo(megabytes, file.size(), [&file] {
        QByteArray more = file.read(pieceSize);
        if (file.error() != QFile::NoError)
            throw InputError("cannot be read: " + file.errorString().toStdString());
        return more;
    });
}

std::string readStandardInput(int megabytes)
{
    // On Windows, QFile takes the end of a pipe for an error.
    return readUpTo(megabytes, 0, [] {
        QByteArray more(pieceSize, Qt::Uninitialized);
        more.resize(static_cast<qsizetype>(std::fread(more.data(), 1, pieceSize, stdin)));
        if (std::ferror(stdin) != 0)
            throw InputError("cannot be read: " + std::generic_category().message(errno));
        return more;
    });
}

std::string decodeText(std::string bytes)
{
    const QByteArrayView view(bytes);
    const QStringConverter::Encoding encoding = encodingOf(view);
    const bool marked = QStringConverter::encodingForData(view).has_value();
    if (encoding == QStringConverter::Utf8 && !marked && !view.isValidUtf8()) {
        bytes = toUtf8(view, fromWindows1252);
    } else if (encoding != QStringConverter::Utf8 || !view.isValidUtf8()) {
        QStringDecoder decoder(encoding);
        bytes = toUtf8(view, [&](QByteArrayView piece) -> QString { return decoder(piece); });
    }
    unifyLineEnds(bytes);
    if (bytes.ends_with('\x1A'))
        bytes.pop_back();
    return bytes;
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
