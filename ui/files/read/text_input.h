#pragma once

#include <QString>

#include <string>

class QFile;
class QIODevice;

namespace knightfall {

/// The whole of a file, or of a pipe. Throws `InputError` if it cannot be read or is over `megabytes`.
[[nodiscard]] std::string readAll(QIODevice& file, int megabytes);
[[nodiscard]] std::string readStandardInput(int megabytes);

/// Opens `file` for reading, or throws an `InputError` that says why not.
void openForReading(QFile& file);

struct DecodedText {
    /// UTF-8, with `\n` line ends and no byte-order mark.
    std::string text;
    /// Whether some bytes were no text in that encoding. Each has become U+FFFD.
    bool hasBadBytes = false;
};

/// Reads `bytes` in the encoding that their byte-order mark names, or else as UTF-8.
[[nodiscard]] DecodedText decode(std::string_view bytes);

/// For text whose meaning lies in ASCII, where a bad byte in a title or comment does no harm.
[[nodiscard]] inline std::string decodeText(std::string_view bytes)
{
    return decode(bytes).text;
}

} // namespace knightfall
