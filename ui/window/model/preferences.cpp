#include "ui/window/model/preferences.h"

#include "ui/files/read/document_reader.h"
#include "ui/files/write/document_writer.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

namespace knightfall {
namespace {

constexpr const char* unsavedGroup = "unsaved";

/// Where the keys of one window's unsaved work begin.
QString slotPrefix(const QString& slot)
{
    return QString("%1/%2/").arg(unsavedGroup, slot);
}

} // namespace

Preferences::Preferences()
    : m_settings(QSettings::IniFormat, QSettings::UserScope, "knightfall", "knightfall")
{
}

Preferences::Preferences(const QString& path) : m_settings(path, QSettings::IniFormat) {}

Preferences::~Preferences() = default;

WindowState Preferences::resume()
{
    m_settings.beginGroup(unsavedGroup);
    const QStringList keptSlots = m_settings.childGroups();
    m_settings.endGroup();
    for (const QString& slot : keptSlots) {
        std::optional<WindowState> state = stateAt(slotPrefix(slot));
        if (state && claim(slot)) {
            state->unsaved = true;
            return *state;
        }
    }

    WindowState state = stateAt({}).value_or(WindowState{{.at = firstShownMove}});
    if (state.path.isEmpty())
        return state;
    // The file has the last word: it may have changed since, or the user may have declined to save.
    try {
        const Loaded file = loadDocument(state.path, state.document.view.forNewScenario());
        if (file.document.scenario != state.document.scenario ||
            file.document.captions != state.document.captions ||
            file.document.against != state.document.against)
            state.document = file.document;
        if (file.isImported)
            state.path.clear();
    } catch (const InputError&) {
        state.path.clear();
    }
    return state;
}

void Preferences::remember(const WindowState& state)
{
    setStateAt({}, state);
    if (state.unsaved && (m_slotLock || claim(QUuid::createUuid().toString(QUuid::Id128)))) {
        setStateAt(slotPrefix(m_slot), state);
    } else if (m_slotLock) {
        m_settings.remove(slotPrefix(m_slot));
        m_settings.sync();
        m_slotLock.reset();
    }
    m_settings.sync();
}

ViewOptions Preferences::view() const
{
    return stateAt({}).value_or(WindowState()).document.view.forNewScenario();
}

Judge Preferences::judge() const
{
    return findName(m_settings.value("judge").toString().toStdString(), judgeNames).value_or(Judge::LeetCode);
}

void Preferences::setJudge(Judge judge)
{
    m_settings.setValue("judge", QString::fromStdString(std::string(nameOf(judge, judgeNames))));
}

void Preferences::setSolution(const QString& source)
{
    constexpr qsizetype longestSolution = 100'000;
    m_settings.setValue("solution", source.size() <= longestSolution ? source : QString());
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

std::optional<WindowState> Preferences::stateAt(const QString& prefix) const
{
    try {
        return WindowState{parseDocument(m_settings.value(prefix + "document").toString().toUtf8()).document,
                           m_settings.value(prefix + "path").toString(),
                           m_settings.value(prefix + "ownCaptions").toBool()};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void Preferences::setStateAt(const QString& prefix, const WindowState& state)
{
    m_settings.setValue(prefix + "document", QString::fromUtf8(documentJson(state.document)));
    m_settings.setValue(prefix + "path",
                        state.path.isEmpty() ? QString() : QFileInfo(state.path).absoluteFilePath());
    m_settings.setValue(prefix + "ownCaptions", state.ownCaptions);
}

bool Preferences::claim(const QString& slot)
{
    const QDir folder = QFileInfo(m_settings.fileName()).absoluteDir();
    folder.mkpath(".");
    auto lock = std::make_unique<QLockFile>(folder.filePath(slot + ".lock"));
    // However long a window has been open, its lock holds until its process is gone.
    lock->setStaleLockTime(0);
    if (!lock->tryLock())
        return false;
    m_slot = slot;
    m_slotLock = std::move(lock);
    return true;
}

} // namespace knightfall
