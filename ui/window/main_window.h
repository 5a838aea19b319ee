#pragma once

#include "ui/files/read/document_reader.h"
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
    /// Shows `loaded`, which came from the file at `path` if that is not empty.
    MainWindow(Preferences& preferences, const Loaded& loaded, const QString& path = {},
               QWidget* parent = nullptr);
    ~MainWindow() override;

    [[nodiscard]] Session& session() { return m_session; }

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
    void remember();
    void showTitle();

    Preferences& m_preferences;
    Session m_session;
    FileCommands m_files;
    Exporter m_exporter;
    Clipboard m_clipboard;
    QTimer m_rememberSoon;
};

} // namespace knightfall
