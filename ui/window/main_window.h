#pragma once

#include "ui/method/program.h"
#include "ui/window/commands/case_paster.h"
#include "ui/window/commands/clipboard.h"
#include "ui/window/commands/desktop_files.h"
#include "ui/window/commands/exporter.h"
#include "ui/window/commands/file_commands.h"
#include "ui/window/menus.h"
#include "ui/window/page_stack.h"
#include "ui/window/present/full_screen.h"
#include "ui/window/session.h"
#include "ui/window/state/preferences.h"

#include <QAction>
#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMainWindow>

namespace knightfall {

class CheckPage;

/// Puts the models and the widgets together, and remembers them for the next launch.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Preferences& preferences, const WindowState& state);
    ~MainWindow() override;

    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] FileCommands& files() { return m_files; }

    /// Plays the first moves slowly, for someone who has never seen them.
    void introduce();
    /// Writes the settings now, with any unsaved work.
    void remember();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] PageStack::MadePage makePage(Page page, const MenuActions& actions);
    void layOut(const MenuActions& actions);
    void openCase(const Case& opened, const QString& action, const FileCommands::Then& then = {});
    void openSolution(const QString& path);
    void studyInMethod(const Study& study);
    [[nodiscard]] bool canPresent() const;
    void setPresenting(bool on);
    void restorePreferences();
    void rememberSoon();
    /// Stores the code of the Check page, and returns whether that worked.
    bool rememberCode();
    /// Calls `proceed` once the code on the Check page is stored, or the user agrees to lose it.
    void protectCode(const std::function<void()>& proceed);
    void showTitle();

    Preferences& m_preferences;
    Session m_session;
    FileCommands m_files;
    Exporter m_exporter;
    CasePaster m_paster;
    Clipboard m_clipboard;
    DesktopFiles m_desktopFiles{[this](const QString& path) { m_files.open(path); }};
    FullScreen m_fullScreen{*this};
    PageStack* m_pageStack = nullptr;
    /// Null until Check is first shown.
    CheckPage* m_checkPage = nullptr;
    QTimer m_rememberTimer{this};
    /// The user has answered every question that closing raises.
    bool m_mayClose = false;
};

} // namespace knightfall
