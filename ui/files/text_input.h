#pragma once

#include <QString>

#include <string>

class QFile;
class QIODevice;

namespace knightfall {

/// Bytes, read in the encoding that their byte-order mark names, or else as UTF-8.
struct DecodedText {
    /// UTF-8, with `\n` line ends and no byte-order mark.
    std::string text;
    /// Whether some bytes were no text in that encoding. Each has become U+FFFD, which does no harm where the
    /// meaning lies in ASCII.
    bool hasBadBytes = false;
};

/// The whole of a file, or of a pipe. Throws `InputError` if it cannot be read or is over `megabytes`.
[[nodiscard]] DecodedText readText(QIODevice& file, int megabytes);
[[nodiscard]] DecodedText readStandardInput(int megabytes);

/// The text of bytes that are in memory already.
[[nodiscard]] std::string decodeText(std::string_view bytes);

/// `text` with ASCII in the place of its look-alikes: other spaces, minus signs, curly quotes and full-width
/// forms. Invisible characters are dropped.
[[nodiscard]] QString withPlainSpelling(const QString& text);
/// `withPlainSpelling()` for UTF-8. The result is never longer than `text`.
[[nodiscard]] std::string withPlainSpelling(std::string text);

/// Opens `file` for reading, or throws an `InputError` that says why not.
void openForReading(QFile& file);

} // namespace knightfall
