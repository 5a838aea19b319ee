#include "ui/window/state/preferences.h"

#include "ui/files/safe_write.h"
#include "ui/text/tr.h"
#include "ui/window/state/stored_state.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSettings>
#include <QVariantMap>

namespace knightfall {
namespace {

/// Where Qt puts a user's settings on this system.
QString userFolder()
{
    return QFileInfo(
               QSettings(QSettings::IniFormat, QSettings::UserScope, "knightfall", "knightfall").fileName())
        .path();
}

} // namespace

Preferences::Preferences() : Preferences(userFolder()) {}

Preferences::Preferences(const QString& folder)
    : m_folder(folder), m_unsaved(m_folder.filePath("unsaved"), ".json"),
      m_code(m_folder.filePath("code"), ".txt")
{
    importIniFile();
}

WindowState Preferences::resume()
{
    while (m_unsaved.takeOver(Draft::Age::Newest)) {
        if (const std::optional<WindowState> state = stateIn(m_unsaved.path()))
            return *state;
        const QString damaged = m_unsaved.path() + ".damaged";
        m_resumeProblem = tr("Some unsaved work could not be read. It is in %1.").arg(damaged);
        if (!QFile::rename(m_unsaved.path(), damaged))
            break;
    }
    WindowState state =
        stateIn(m_folder.filePath(lastStateFile))
            .value_or(WindowState{.document = {{}, {}, firstShownMove}, .isFirstLaunch = true});
    if (state.path.isEmpty())
        return state;
    // The file has the last word, since it may have changed.
    const std::optional<Document> file = fileOf(state);
    if (!file)
        return {state.document};
    return *file == state.saved ? state : WindowState{*file, state.path};
}

void Preferences::remember(const WindowState& shown, const std::optional<WindowState>& unsaved)
{
    tryToWrite([&] { m_unsaved.write(unsaved ? stateJson(*unsaved) : QByteArray()); });
    tryToWrite([&] { replaceContent(m_folder.filePath(lastStateFile), stateJson(shown)); });
}

ViewOptions Preferences::view() const
{
    return stateIn(m_folder.filePath(lastStateFile)).value_or(WindowState()).document.view.forNewScenario();
}

QString Preferences::resumeCode()
{
    return m_code.takeOver(Draft::Age::Newest) ? QString::fromUtf8(contentOf(m_code.path())) : QString();
}

bool Preferences::rememberCode(const QString& code)
{
    return tryToWrite([&] { m_code.write(code.toUtf8()); });
}

QString Preferences::swapCode(const QString& code)
{
    return rememberCode(code) && m_code.takeOver(Draft::Age::Oldest)
               ? QString::fromUtf8(contentOf(m_code.path()))
               : code;
}

Judge Preferences::judge() const
{
    return findName(value("judge").toString().toStdString(), judgeNames).value_or(defaultJudge);
}

void Preferences::setJudge(Judge judge)
{
    setValue("judge", toQString(nameOf(judge, judgeNames)));
}

QString Preferences::folder() const
{
    const QString folder = value("folder").toString();
    return !folder.isEmpty() && QDir(folder).exists() ? folder : QDir::currentPath();
}

void Preferences::addRecentFile(const QString& path)
{
    constexpr int mostRecentFiles = 8;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList files = recentFiles();
    files.removeAll(absolute);
    files.prepend(absolute);
    setValue("recent", files.mid(0, mostRecentFiles));
}

QVariant Preferences::value(const QString& key) const
{
    return m_unwritten.value(key, valuesIn(m_folder.filePath(settingsFile)).value(key));
}

void Preferences::setValue(const QString& key, const QVariant& value)
{
    if (value == this->value(key))
        return;
    m_unwritten.insert(key, value);
    // Read again, since another window may have written other settings.
    QVariantMap values = valuesIn(m_folder.filePath(settingsFile));
    values.insert(m_unwritten);
    const QByteArray json = QJsonDocument::fromVariant(values).toJson();
    if (tryToWrite([&] { replaceContent(m_folder.filePath(settingsFile), json); }))
        m_unwritten.clear();
}

bool Preferences::tryToWrite(const std::function<void()>& write)
{
    try {
        write();
        return true;
    } catch (const WriteError& error) {
        if (std::exchange(m_lastFailure, error.what()) != error.what())
            emit failed(tr("This will not be there at the next launch: %1.").arg(error.what()));
        return false;
    }
}

} // namespace knightfall
