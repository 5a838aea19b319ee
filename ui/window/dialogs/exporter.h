#pragma once

#include "ui/files/export_job.h"
#include "ui/window/model/worker.h"

#include <QPointer>

class QProgressDialog;

namespace knightfall {

class Preferences;
class Notices;
class Player;

/// Takes an export from the menu to the disk: the dialogs, the work off the GUI thread, and its progress.
/// It exports what the player's view shows. Exports run one after another, in the order they were asked for.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(QWidget* window, Player& player, Notices& notices, Preferences& preferences);

    /// Goes straight to the file dialog.
    void exportPng();
    /// Shows the export dialog first.
    void chooseAndExport();

    /// Calls `proceed` at once if no export is running; otherwise if the user agrees to lose it.
    void protectExports(const std::function<void()>& proceed);

private:
    struct Order {
        ExportJob job;
        std::optional<Frame> shown;
    };

    /// Cancel and the worker race to end the stage of running, and only one of them can.
    enum class Stage { Running, Cancelled, Committing };

    void chooseFileFor(const ExportJob& job);
    void startNext();
    void finish();

    QWidget* m_window;
    Player& m_player;
    Notices& m_notices;
    Preferences& m_preferences;
    ExportJob m_lastChoices;
    /// The first is running.
    QList<Order> m_orders;
    QPointer<QProgressDialog> m_progress;
    Worker m_worker;
};

} // namespace knightfall
