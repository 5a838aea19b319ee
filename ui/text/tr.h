#pragma once

#include <QCoreApplication>

#include <string_view>

namespace knightfall {

/// `QObject::tr()` for code outside any such class. Give it whole sentences, with `%1` for what varies.
[[nodiscard]] inline QString tr(const char* text)
{
    return QCoreApplication::translate("knightfall", text);
}

[[nodiscard]] inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

/// `text` with blanks for control characters and the like, which would be boxes in a PNG, and would break an
/// SVG, a terminal or a message of one line.
[[nodiscard]] inline QString printable(const QString& text)
{
    QList<uint> characters = text.toUcs4();
    for (uint& character : characters) {
        if (QChar::category(character) == QChar::Other_Control || QChar::isNonCharacter(character))
            character = ' ';
    }
    return QString::fromStdU32String({characters.begin(), characters.end()});
}

/// A message of the library as a sentence: with a capital letter and a full stop.
[[nodiscard]] inline QString sentence(std::string_view message)
{
    const QString text = toQString(message);
    return text.left(1).toUpper() + text.mid(1) + '.';
}

} // namespace knightfall
