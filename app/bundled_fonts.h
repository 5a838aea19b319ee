#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace knightfall {

/// The zip and the tarball bring their fonts along, in a folder beside the program. It needs the application
/// object.
inline void loadBundledFonts()
{
    const QFileInfoList fonts =
        QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"Inter*.otf", "DejaVu*.ttf"});
    for (const QFileInfo& font : fonts)
        QFontDatabase::addApplicationFont(font.filePath());
}

} // namespace knightfall
