#include "ui/window/dialogs/file_commands.h"

#include "ui/files/read/document_reader.h"
#include "ui/files/write/safe_write.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/dialogs/file_chooser.h"
#include "ui/window/model/preferences.h"
#include "ui/window/model/session.h"

#include <QDir>
#include <QMenu>

namespace knightfall {
namespace {

/// In a menu, a single ampersand would underline the next letter.
QString menuText(QString text)
{
    return text.replace('&', "&&");
}

} // namespace

FileCommands::FileCommands(QWidget* window, Session& session, Preferences& preferences)
    : m_window(window), m_session(session), m_preferences(preferences)
{
}

void FileCommands::chooseAndOpen()
{
    chooseFileToOpen(m_window, m_preferences, [this](const QString& path) { open(path); });
}

void FileCommands::open(const QString& path)
{
    try {
        const Loaded loaded = load(path);
        m_session.player.pause();
        // Saving must never put JSON in the place of a picture.
        m_session.model.open(loaded.document, loaded.fromPicture ? QString() : path, "Open");
        noteOpened(path, loaded);
    } catch (const InputError& error) {
        showProblem(m_window, "The file was not opened", error.what());
    }
}

void FileCommands::save()
{
    if (m_session.model.path().isEmpty())
        saveAs();
    else
        write(saveJob());
}

void FileCommands::saveAs()
{
    chooseDestination(m_window, m_preferences, "Save As", saveJob(),
                      [this](const ExportJob& job) { write(job); });
}

void FileCommands::noteOpened(const QString& path, const Loaded& loaded)
{
    m_preferences.addRecentFile(path);
    if (!loaded.warnings.isEmpty())
        emit m_session.workspace.notice(
            loaded.warnings.join("; ").remove(path + ": ").prepend("Opened, but "));
}

void FileCommands::fillRecentMenu(QMenu* menu)
{
    QObject::connect(menu, &QMenu::aboutToShow, menu, [this, menu] {
        menu->clear();
        const QStringList paths = m_preferences.recentFiles();
        for (const QString& path : paths)
            menu->addAction(menuText(QDir::toNativeSeparators(path)), m_window, [this, path] { open(path); });
        if (paths.isEmpty())
            menu->addAction("No Recent Files")->setEnabled(false);
    });
}

void FileCommands::fillExamplesMenu(QMenu* menu)
{
    menu->setToolTipsVisible(true);
    const QFileInfoList files = QDir(":/examples").entryInfoList(QDir::Files, QDir::Name);
    for (const QFileInfo& file : files) {
        const Document example = load(file.filePath()).document;
        QAction* action =
            menu->addAction(menuText(example.captions.title), m_window, [this, path = file.filePath()] {
                m_session.player.pause();
                m_session.model.open(load(path).document, {}, "Open Example");
            });
        action->setToolTip(plainToolTip(example.captions.question));
    }
}

Loaded FileCommands::load(const QString& path) const
{
    ViewOptions view = m_session.model.view();
    view.map = Map::Position;
    return loadDocument(path, view);
}

ExportJob FileCommands::saveJob() const
{
    return {m_session.model.document(), m_session.model.path(), Format::Json};
}

void FileCommands::write(const ExportJob& job)
{
    try {
        runExport(job);
        m_session.model.markSaved(job.path);
        m_preferences.addRecentFile(job.path);
        emit m_session.workspace.notice("Saved " + job.path);
    } catch (const WriteError& error) {
        showProblem(m_window, "The scenario was not saved", sentence(error.what()));
    }
}

} // namespace knightfall
