#include "ui/window/dialogs/file_commands.h"

#include "ui/files/read/document_reader.h"
#include "ui/files/write/safe_write.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/dialogs/file_chooser.h"
#include "ui/window/model/notices.h"
#include "ui/window/model/preferences.h"
#include "ui/window/model/walk_view.h"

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

FileCommands::FileCommands(QWidget* window, ScenarioDocument& document, const WalkView& view,
                           Notices& notices, Preferences& preferences)
    : m_window(window), m_document(document), m_view(view), m_notices(notices), m_preferences(preferences)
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
        // Saving must never put JSON in the place of a picture.
        m_document.open(loaded.document, loaded.fromPicture ? QString() : path, "Open");
        noteOpened(path, loaded);
    } catch (const InputError& error) {
        showProblem(m_window, "The file was not opened", error.what());
    }
}

void FileCommands::save()
{
    if (m_document.path().isEmpty())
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
        m_notices.warn(tr("Opened, but %1").arg(loaded.warnings.join("; ").remove(path + ": ")));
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
                m_document.open(load(path).document, {}, "Open Example");
            });
        action->setToolTip(plainToolTip(example.captions.question));
    }
}

Loaded FileCommands::load(const QString& path) const
{
    return loadDocument(path, m_view.options().forNewScenario());
}

ExportJob FileCommands::saveJob() const
{
    return {m_view.toDocument(), m_document.path(), Format::Json};
}

void FileCommands::write(const ExportJob& job)
{
    try {
        runExport(job);
        m_document.markSaved(job.path);
        m_preferences.addRecentFile(job.path);
        m_notices.done(tr("Saved %1").arg(job.path));
    } catch (const WriteError& error) {
        showProblem(m_window, "The scenario was not saved", sentence(error.what()));
    }
}

} // namespace knightfall
