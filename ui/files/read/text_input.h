#pragma once

#include <QString>

#include <string>

class QFile;

namespace knightfall {

/// The whole of a file, or of a pipe. Throws `InputError` if it cannot be read or is over `megabytes`.
[[nodiscard]] std::string readAll(QFile& file, int megabytes);
[[nodiscard]] std::string readStandardInput(int megabytes);

/// Opens `file` for reading, or throws an `InputError` that says why not.
void openForReading(QFile& file);

/// Text as editors and spreadsheets save it, as UTF-8 with `\n` line ends, no byte-order mark and no
/// end-of-file mark. It reads UTF-8, UTF-16 and UTF-32, and takes anything else for Windows-1252.
/// UTF-8 is decoded in place.
[[nodiscard]] std::string decodeText(std::string bytes);

/// `path` with control characters replaced, so that a message stays one line.
[[nodiscard]] std::string printablePath(const QString& path);

} // namespace knightfall
