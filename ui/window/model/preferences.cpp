#include "ui/window/model/preferences.h"

#include "ui/files/read/document_reader.h"
#include "ui/files/write/document_writer.h"

#include <QDir>

namespace knightfall {

Preferences::Preferences()
    : m_settings(QSettings::IniFormat, QSettings::UserScope, "knightfall", "knightfall")
{
}

Preferences::Preferences(const QString& path) : m_settings(path, QSettings::IniFormat) {}

Document Preferences::lastDocument() const
{
    try {
        return parseDocument(m_settings.value("document").toString().toUtf8()).document;
    } catch (const InputError&) {
        return {.at = 4};
    }
}

void Preferences::setLastDocument(const Document& document)
{
    m_settings.setValue("document", QString::fromUtf8(documentJson(document)));
}

ViewOptions Preferences::view() const
{
    return lastDocument().view.forNewScenario();
}

QString Preferences::folder() const
{
    const QString folder = m_settings.value("folder").toString();
    return !folder.isEmpty() && QDir(folder).exists() ? folder : QDir::currentPath();
}

void Preferences::addRecentFile(const QString& path)
{
    constexpr int mostRecentFiles = 8;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList files = recentFiles();
    files.removeAll(absolute);
    files.prepend(absolute);
    m_settings.setValue("recent", files.mid(0, mostRecentFiles));
}

} // namespace knightfall
