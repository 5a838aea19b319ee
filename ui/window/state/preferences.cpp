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

Preferences::Preferences(const QString& folder) : m_folder(folder), m_code(m_folder.filePath("code"), ".txt")
{
    importIniFile();
}

WindowState Preferences::resume()
{
    for (auto draft = newDraft(); draft->takeOver(Draft::Age::Newest); draft = newDraft()) {
        const QString path = draft->path();
        if (const std::optional<WindowState> state = adopt(std::move(draft)))
            return *state;
        m_resumeProblem = tr("Some unsaved work could not be read. It is in %1.").arg(path + ".damaged");
        if (!QFile::rename(path, path + ".damaged"))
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

std::optional<WindowState> Preferences::resumeWorkOn(const QString& path)
{
    const auto isOfThatFile = [&path](const QString& draft) {
        return WindowState{.path = valuesIn(draft).value("path").toString()}.isOfFile(path);
    };
    std::unique_ptr<Draft> draft = newDraft();
    return draft->takeOver(Draft::Age::Newest, isOfThatFile) ? adopt(std::move(draft)) : std::nullopt;
}

std::unique_ptr<Draft> Preferences::newDraft() const
{
    return std::make_unique<Draft>(m_folder.filePath("unsaved"), ".json");
}

std::optional<WindowState> Preferences::adopt(std::unique_ptr<Draft> draft)
{
    std::optional<WindowState> state = stateIn(draft->path());
    if (state) {
        const QByteArray content = contentOf(draft->path());
        m_unsaved.emplace(content, std::move(draft));
    }
    return state;
}

void Preferences::keepDraftsOf(const std::vector<WindowState>& unsaved)
{
    // New drafts are written before old ones are removed, so that a crash in between loses nothing.
    std::set<QByteArray> wanted;
    for (const WindowState& state : unsaved) {
        const QByteArray content = *wanted.insert(stateJson(state)).first;
        if (!m_unsaved.contains(content)) {
            std::unique_ptr<Draft> draft = newDraft();
            draft->write(content);
            m_unsaved.emplace(content, std::move(draft));
        }
    }
    for (const auto& [content, draft] : m_unsaved) {
        if (!wanted.contains(content))
            draft->write({});
    }
    std::erase_if(m_unsaved, [&](const auto& entry) { return !wanted.contains(entry.first); });
}

void Preferences::remember(const WindowState& shown, const std::vector<WindowState>& unsaved)
{
    tryToWrite([&] { keepDraftsOf(unsaved); });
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
