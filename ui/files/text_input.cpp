#include "ui/files/text_input.h"

#include <knightfall/scenario.h>

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <functional>
#include <system_error>
#include <utility>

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

/// Decodes a piece at a time, so that a large file is never held twice. `size` is 0 for a pipe, whose size
/// is unknown. `next` returns the next piece, which is empty at the end.
DecodedText decodePieces(qint64 size, int megabytes, const std::function<QByteArray()>& next)
{
    const qint64 limit = qint64{megabytes} << 20U;
    QByteArray piece = next();
    QStringDecoder decoder(QStringConverter::encodingForData(piece).value_or(QStringConverter::Utf8));
    QStringEncoder encoder(QStringEncoder::Utf8);
    std::string text;
    // Reserved room costs no memory until it is filled, whereas growing would copy the text.
    text.reserve(static_cast<std::size_t>(std::min(size, limit)) * 3 / 2);
    for (qint64 read = piece.size(); !piece.isEmpty(); piece = next(), read += piece.size()) {
        if (std::max(size, read) > limit)
            throw InputError("the file is too large; the limit is " + std::to_string(megabytes) + " MB");
        const QString decoded = decoder(piece);
        text += QByteArray(encoder(decoded)).toStdString();
    }
    unifyLineEnds(text);
    return {std::move(text), decoder.hasError() || encoder.hasError()};
}

} // namespace

void openForReading(QFile& file)
{
    if (QFileInfo(file).isDir())
        throw InputError("this is a folder, not a file");
    if (!file.open(QIODevice::ReadOnly))
        throw InputError("cannot be read: " + file.errorString().toStdString());
}

DecodedText readText(QIODevice& file, int megabytes)
{
    return decodePieces(file.size(), megabytes, [&file] {
        QByteArray more(pieceSize, Qt::Uninitialized);
        const qint64 count = file.read(more.data(), pieceSize);
        if (count < 0)
            throw InputError("cannot be read: " + file.errorString().toStdString());
        return more.left(count);
    });
}

DecodedText readStandardInput(int megabytes)
{
    // On Windows, QFile takes the end of a pipe for an error.
    return decodePieces(0, megabytes, [] {
        QByteArray more(pieceSize, Qt::Uninitialized);
        more.resize(static_cast<qsizetype>(std::fread(more.data(), 1, pieceSize, stdin)));
        if (std::ferror(stdin) != 0)
            throw InputError("cannot be read: " + std::generic_category().message(errno));
        return more;
    });
}

std::string decodeText(std::string_view bytes)
{
    QByteArray whole(bytes.data(), std::ssize(bytes));
    return decodePieces(whole.size(), INT_MAX, [&whole] { return std::exchange(whole, {}); }).text;
}

// Unicode's NFKC would go too far: it turns 10² into 102, and can make a text eleven times as long.
QString withPlainSpelling(const QString& text)
{
    QString plain;
    plain.reserve(text.size());
    for (const QChar c : text) {
        if (c.decompositionTag() == QChar::Wide)
            plain += c.decomposition();
        else if (c.category() == QChar::Separator_Space || c == u'•')
            plain += ' ';
        else if (c.category() == QChar::Punctuation_Dash || c == u'−')
            plain += '-';
        else if (c.category() == QChar::Punctuation_InitialQuote ||
                 c.category() == QChar::Punctuation_FinalQuote)
            plain += '"';
        else if (c.category() != QChar::Other_Format)
            plain += c;
    }
    return plain;
}

// Works in place and a piece at a time, so that the text is never held twice.
std::string withPlainSpelling(std::string text)
{
    constexpr std::size_t piece = 1 << 16;
    if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; }))
        return text;
    QStringDecoder decode(QStringDecoder::Utf8);
    QStringEncoder encode(QStringEncoder::Utf8);
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); at += piece) {
        const QString decoded = decode(std::string_view(text).substr(at, piece));
        const QByteArray plain = encode(withPlainSpelling(decoded));
        const std::size_t length = std::min(static_cast<std::size_t>(plain.size()), text.size() - kept);
        std::copy_n(plain.constData(), length, &text[kept]);
        kept += length;
    }
    text.resize(kept);
    return text;
}

} // namespace knightfall
