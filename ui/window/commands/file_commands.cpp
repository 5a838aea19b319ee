#include "ui/window/commands/file_commands.h"

#include "ui/export/run_export.h"
#include "ui/files/document_reader.h"
#include "ui/files/document_writer.h"
#include "ui/files/safe_write.h"
#include "ui/languages/language.h"
#include "ui/text/tr.h"
#include "ui/window/dialogs/captions_dialog.h"
#include "ui/window/dialogs/file_chooser.h"
#include "ui/window/dialogs/symbols_dialog.h"
#include "ui/window/state/notices.h"
#include "ui/window/state/preferences.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/labels.h"

#include <QAbstractButton>
#include <QAction>
#include <QCollator>
#include <QDir>
#include <QFileInfo>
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
                           Lecture& lecture, Notices& notices, Preferences& preferences,
                           OpenSolution openSolution)
    : m_window(window), m_document(document), m_view(view), m_lecture(lecture), m_notices(notices),
      m_preferences(preferences), m_openSolution(std::move(openSolution))
{
}

void FileCommands::chooseAndOpen()
{
    chooseFilesToOpen(
        m_window, m_preferences,
        tr("Scenarios, text boards, exported pictures and solutions (*.json *.txt *.lay *.map *.png %1)")
            .arg(solutionPatterns()),
        [this](const QStringList& paths) { openTogether(paths); });
}

void FileCommands::openTogether(QStringList paths)
{
    if (paths.size() == 1) {
        open(paths.front());
        return;
    }
    // Numeric mode puts 10 after 9. It does not work in the C locale.
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::sort(paths.begin(), paths.end(), order);
    std::vector<Lecture::Scene> scenes;
    try {
        for (const QString& path : std::as_const(paths)) {
            const Loaded loaded = loadDocument(path);
            scenes.push_back({loaded.document, loaded.savePath()});
        }
    } catch (const InputError& error) {
        showProblem(m_window, tr("The files were not opened"), error.what());
        return;
    }
    replaceWith(scenes.front().document, scenes.front().path, tr("Open"),
                [this, scenes] { beginLecture(scenes); });
}

void FileCommands::open(const QString& path)
{
    try {
        if (languageOfFile(path) != nullptr)
            m_openSolution(path);
        else
            openLoaded(load(path));
    } catch (const UnclearBoard& unclear) {
        askAndOpen(unclear.draft(), path);
    } catch (const InputError& error) {
        showProblem(m_window, tr("The file was not opened"), error.what());
    }
}

void FileCommands::openTextBoard(const std::string& text)
{
    try {
        const TextBoard textBoard = readTextBoard(text);
        textBoard.requireStart();
        openLoaded(loadedFromBoard(textBoard, m_view.options().forNewScenario()));
    } catch (const UnclearBoard& unclear) {
        askAndOpen(unclear.draft(), {});
    }
}

void FileCommands::askAndOpen(const BoardDraft& draft, const QString& path)
{
    askAboutBoard(m_window, draft, [this, path](const TextBoard& textBoard) {
        Loaded loaded = loadedFromBoard(textBoard, m_view.options().forNewScenario());
        loaded.path = path;
        openLoaded(loaded);
    });
}

void FileCommands::openLoaded(const Loaded& loaded)
{
    replaceWith(loaded.document, loaded.savePath(), tr("Open"), [this, loaded] { noteOpened(loaded); });
}

void FileCommands::save(const Then& saved)
{
    if (m_document.path().isEmpty())
        saveAs(saved);
    else if (hasFileChanged())
        confirmOverwriting(saved);
    else
        write(saveJob(), saved);
}

bool FileCommands::hasFileChanged() const
{
    const Document& known = m_document.saved();
    try {
        // They are compared as JSON, since a file omits some fields, such as an endless board's former size.
        return documentJson(loadDocument(m_document.path(), known.view.forNewScenario()).document) !=
               documentJson(known);
    } catch (const InputError&) {
        return QFileInfo(m_document.path()).size() > 0;
    }
}

void FileCommands::confirmOverwriting(const Then& saved)
{
    const QString question =
        tr("Another window or program has changed %1. Saving over it would lose those changes.")
            .arg(QFileInfo(m_document.path()).fileName());
    QMessageBox* box = ask(m_window, tr("The File Has Changed"), question,
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save,
                           [this, saved](int answer) {
                               if (answer == QMessageBox::Save)
                                   saveAs(saved);
                               else if (answer == QMessageBox::Discard)
                                   write(saveJob(), saved);
                           });
    box->button(QMessageBox::Save)->setText(tr("Save &As…"));
    box->button(QMessageBox::Discard)->setText(tr("&Overwrite"));
}

void FileCommands::saveAs(const Then& saved)
{
    // A file that someone else has changed is not the one to suggest.
    chooseDestination(m_window, m_preferences, {.document = m_view.toDocument(), .format = Format::Json},
                      hasFileChanged() ? QString() : m_document.path(),
                      [this, saved](const ExportJob& job) { write(job, saved); });
}

void FileCommands::editCaptions()
{
    knightfall::editCaptions(m_window, m_document);
}

void FileCommands::protectWork(const Then& proceed)
{
    if (!m_document.hasUnsavedWork()) {
        proceed();
        return;
    }
    const QString name = QFileInfo(m_document.path()).fileName();
    const QString question = name.isEmpty() ? tr("This scenario is not in any file. Save it?")
                                            : tr("%1 has been changed. Save it?").arg(name);
    QMessageBox* box = ask(m_window, tr("Unsaved Work"), question,
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save,
                           [this, proceed](int answer) {
                               if (answer == QMessageBox::Save)
                                   save(proceed);
                               else if (answer == QMessageBox::Discard)
                                   proceed();
                           });
    box->button(QMessageBox::Discard)->setText(tr("&Don't Save"));
}

void FileCommands::protectAllWork(const Then& proceed)
{
    protectWork([this, proceed] {
        if (m_lecture.openUnsavedWork())
            protectAllWork(proceed);
        else
            proceed();
    });
}

void FileCommands::replaceWith(const Document& document, const QString& path, const QString& action,
                               const Then& opened)
{
    const auto replace = [this, document, path, action, opened] {
        if (m_document.open(document, path, action) && opened)
            opened();
    };
    if (m_document.hasUnsavedWork(document))
        protectWork(replace);
    else
        replace();
}

void FileCommands::noteOpened(const Loaded& loaded)
{
    const QStringList& warnings = loaded.warnings;
    if (!loaded.boardReading.empty())
        m_notices.done(sentence(loaded.boardReading));
    if (!loaded.path.isEmpty())
        m_preferences.addRecentFile(loaded.path);
    if (!warnings.isEmpty())
        m_notices.warn(tr("Opened, but %1").arg(warnings.join("; ").remove(loaded.path + ": ")));
    bringBackUnsavedWork();
}

void FileCommands::beginLecture(const std::vector<Lecture::Scene>& scenes)
{
    m_lecture.begin(scenes);
    bringBackUnsavedWork();
    for (const Lecture::Scene& scene : std::span(scenes).subspan(1)) {
        if (const std::optional<WindowState> work = m_preferences.resumeWorkOn(scene.path))
            m_lecture.setAside(*work);
    }
}

void FileCommands::bringBackUnsavedWork()
{
    const QString path = m_document.path();
    if (const std::optional<WindowState> work = m_preferences.resumeWorkOn(path))
        m_lecture.setAside(*work);
    if (m_lecture.openUnsavedWork(path))
        m_notices.warn(tr("Your unsaved changes to %1 are back. Undo shows it as it was saved.")
                           .arg(QFileInfo(path).fileName()));
}

void FileCommands::fillRecentMenu(QMenu* menu)
{
    QObject::connect(menu, &QMenu::aboutToShow, menu, [this, menu] {
        menu->clear();
        const QStringList paths = m_preferences.recentFiles();
        for (const QString& path : paths)
            menu->addAction(menuText(QDir::toNativeSeparators(path)), m_window, [this, path] { open(path); });
        if (paths.isEmpty())
            menu->addAction(tr("No Recent Files"))->setEnabled(false);
    });
}

Loaded FileCommands::load(const QString& path) const
{
    return loadDocument(path, m_view.options().forNewScenario());
}

ExportJob FileCommands::saveJob() const
{
    return {m_view.toDocument(), m_document.path(), ScenarioExport()};
}

void FileCommands::write(const ExportJob& job, const Then& saved)
{
    try {
        runExport(job);
        m_document.markSaved(job.document, job.path);
        m_preferences.addRecentFile(job.path);
        m_notices.done(tr("Saved %1").arg(job.path));
        if (saved)
            saved();
    } catch (const WriteError& error) {
        showProblem(m_window, tr("The scenario was not saved"), sentence(error.what()));
    }
}

} // namespace knightfall
