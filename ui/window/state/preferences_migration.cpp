// Imports the settings of versions 1.0 and 1.1.

#include "ui/window/state/preferences.h"
#include "ui/window/state/stored_state.h"

#include <QFile>
#include <QSettings>

namespace knightfall {
namespace {

/// A state of the INI file, which did not say what had been saved.
std::optional<WindowState> stateInIni(const QSettings& ini, const QString& group)
{
    const std::optional<Document> document = documentIn(ini.value(group + "document"));
    if (!document)
        return std::nullopt;
    WindowState state{*document, ini.value(group + "path").toString()};
    const bool isUnsaved = !group.isEmpty();
    state.saved = fileOf(state).value_or(isUnsaved ? Document() : *document);
    if (!isUnsaved && state.saved.walks != state.document.walks)
        state.document = state.saved;
    return state;
}

} // namespace

void Preferences::importIniFile()
{
    const QString path = m_folder.filePath("knightfall.ini");
    if (!QFile::exists(path))
        return;
    QSettings ini(path, QSettings::IniFormat);
    setGeometry(ini.value("geometry").toByteArray());
    setMotion(ini.value("motion", true).toBool());
    setSpeed(ini.value("speed").toInt());
    setValue("judge", ini.value("judge").toString());
    setValue("recent", ini.value("recent").toStringList());
    setFolder(ini.value("folder").toString());

    ini.beginGroup("unsaved");
    const QStringList windows = ini.childGroups();
    ini.endGroup();
    // These names are the same each time, so an import that failed halfway can be made again.
    const bool isWhole = tryToWrite([&] {
        if (const auto state = stateInIni(ini, {}))
            replaceContent(m_folder.filePath(lastStateFile), stateJson(*state));
        for (const QString& window : windows) {
            if (const auto state = stateInIni(ini, "unsaved/" + window + '/'))
                replaceContent(m_folder.filePath("unsaved/" + window + ".json"), stateJson(*state));
        }
        if (const QString code = ini.value("solution").toString(); !code.isEmpty())
            replaceContent(m_folder.filePath("code/imported.txt"), code.toUtf8());
    });
    if (isWhole && m_unwritten.isEmpty())
        QFile::remove(path);
    m_lastFailure.clear();
}

} // namespace knightfall
