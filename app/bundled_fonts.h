#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace knightfall {

/// Loads the fonts that the zip and the tarball keep beside the program. The application object must exist.
inline void loadBundledFonts()
{
    const QFileInfoList fonts =
        QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"Inter*.otf", "DejaVu*.ttf"});
    for (const QFileInfo& font : fonts)
        QFontDatabase::addApplicationFont(font.filePath());
}

} // namespace knightfall
