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

/// Turns `\r\n`, and a lone `\r`, into `\n`.
void unifyLineEnds(std::string& text)
{
    std::size_t kept = 0;
    char previous = 0;
    for (const char character : text) {
        if (character != '\n' || previous != '\r')
            text[kept++] = character == '\r' ? '\n' : character;
        previous = character;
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

std::string readAll(QIODevice& file, int megabytes)
{
    return readUpTo(megabytes, file.size(), [&file] {
        QByteArray more(pieceSize, Qt::Uninitialized);
        const qint64 count = file.read(more.data(), pieceSize);
        if (count < 0)
            throw InputError("cannot be read: " + file.errorString().toStdString());
        return more.left(count);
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

DecodedText decode(std::string_view bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QStringEncoder encoder(QStringEncoder::Utf8);
    std::string text;
    // Room that is not filled costs no memory, and growing would.
    text.reserve(bytes.size() * 3 / 2);
    // A piece at a time, so that a large file is never held a third time, as UTF-16.
    for (std::size_t from = 0; from < bytes.size(); from += pieceSize) {
        const QString piece = decoder(QByteArrayView(bytes.substr(from, pieceSize)));
        text += QByteArray(encoder(piece)).toStdString();
    }
    unifyLineEnds(text);
    return {std::move(text), decoder.hasError() || encoder.hasError()};
}

} // namespace knightfall
