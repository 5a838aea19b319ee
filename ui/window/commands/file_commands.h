#pragma once

#include "ui/window/state/lecture.h"

#include <QStringList>

#include <functional>

class QMenu;
class QWidget;

namespace knightfall {

class Preferences;
struct ExportJob;
struct Loaded;
struct BoardDraft;
class Notices;
class ScenarioDocument;
class WalkView;

/// Opening and saving scenarios. Whatever goes wrong is shown in a box, and what was open stays open.
class FileCommands {
public:
    using Then = std::function<void()>;
    using OpenSolution = std::function<void(const QString& path)>;

    /// `openSolution` is called when the file to open holds code, and not a scenario.
    FileCommands(QWidget* window, ScenarioDocument& document, const WalkView& view, Lecture& lecture,
                 Notices& notices, Preferences& preferences, OpenSolution openSolution);

    void chooseAndOpen();
    void open(const QString& path);
    /// Opens one file, or several as a lecture, in the order of their names. If one cannot be read, none is
    /// opened.
    void openTogether(QStringList paths);

    /// Opens `text` as a board. Throws `InputError` if it has a mistake that no question can mend.
    void openTextBoard(const std::string& text);
    /// Opens the board once the user has said what it lacks. `path` is empty if it is in no file.
    void askAndOpen(const BoardDraft& draft, const QString& path);
    /// `saved` is called only if the scenario does get saved. Save asks before it overwrites what another
    /// window or program has written.
    void save(const Then& saved = {});
    void saveAs(const Then& saved = {});
    void editCaptions();

    /// Calls `proceed` at once if no work would be lost; otherwise once the user has saved it or given it up.
    void protectWork(const Then& proceed);
    /// `protectWork()` for what is open, and then for all that a lecture has set aside.
    void protectAllWork(const Then& proceed);
    /// Opens a valid document in the place of the present one. If that loses work, it asks first.
    void replaceWith(const Document& document, const QString& path, const QString& action,
                     const Then& opened = {});

    /// Lists a file that has been opened among the recent ones, and shows its warnings, or how a board was
    /// read. Unsaved work on it comes back.
    void noteOpened(const Loaded& loaded);
    /// The first scene must be open already. Unsaved work on any of them comes back.
    void beginLecture(const std::vector<Lecture::Scene>& scenes);

    void fillRecentMenu(QMenu* menu);

    /// The file's document, with the user's colours and unit where it names none. Throws `InputError`.
    [[nodiscard]] Loaded load(const QString& path) const;

private:
    /// Opens any unsaved work on the open file that a lecture has set aside, or a crash has left.
    void bringBackUnsavedWork();
    void openLoaded(const Loaded& loaded);
    [[nodiscard]] ExportJob saveJob() const;
    /// Whether the document's file holds something else than when this window opened or last saved it.
    [[nodiscard]] bool hasFileChanged() const;
    void confirmOverwriting(const Then& saved);
    void write(const ExportJob& job, const Then& saved);

    QWidget* m_window;
    ScenarioDocument& m_document;
    const WalkView& m_view;
    Lecture& m_lecture;
    Notices& m_notices;
    Preferences& m_preferences;
    OpenSolution m_openSolution;
};

} // namespace knightfall
