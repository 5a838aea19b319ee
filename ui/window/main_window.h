#pragma once

#include "ui/window/chrome/case_paster.h"
#include "ui/window/chrome/clipboard.h"
#include "ui/window/dialogs/exporter.h"
#include "ui/window/dialogs/file_commands.h"
#include "ui/window/menus/menus.h"
#include "ui/window/model/session.h"

#include <QMainWindow>

namespace knightfall {

class BoardArea;

/// Puts the models and the widgets together, and remembers them for the next launch.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Preferences& preferences, const WindowState& state, QWidget* parent = nullptr);
    ~MainWindow() override;

    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] FileCommands& files() { return m_files; }

    /// Writes the settings now, with any unsaved work.
    void remember();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The actions of the menus that also have a button.
    struct Buttons {
        QAction* copyFraction = nullptr;
        QList<QAction*> tools;
        ViewActions view;
        TransportActions transport;
        ExplainActions explain;
        SimulationActions simulation;
    };

    [[nodiscard]] Buttons fillMenus();
    [[nodiscard]] BoardArea* makeBoardArea(const Buttons& buttons);
    [[nodiscard]] QWidget* makeSidePanel(const Buttons& buttons);
    void layOut(const Buttons& buttons);
    void restorePreferences();
    void showTitle();

    Preferences& m_preferences;
    Session m_session;
    FileCommands m_files;
    Exporter m_exporter;
    CasePaster m_paster;
    Clipboard m_clipboard;
    QTimer m_rememberSoon;
    /// The user has answered every question that closing raises.
    bool m_mayClose = false;
};

} // namespace knightfall
