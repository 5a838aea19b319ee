#pragma once

#include "ui/files/export_job.h"
#include "ui/window/model/worker.h"

#include <QPointer>

class QProgressDialog;

namespace knightfall {

class Preferences;
struct Session;

/// Takes an export from the menu to the disk: the dialogs, the work off the GUI thread, and its progress.
/// Exports run one after another, in the order they were asked for.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(QWidget* window, Session& session, Preferences& preferences);

    /// Goes straight to the file dialog.
    void exportPng();
    /// Shows the export dialog first.
    void chooseAndExport();

private:
    struct Order {
        ExportJob job;
        std::optional<Frame> shown;
    };

    void chooseFileFor(const ExportJob& job);
    void startNext();
    void finish();

    QWidget* m_window;
    Session& m_session;
    Preferences& m_preferences;
    ExportJob m_lastChoices;
    /// The first is running.
    QList<Order> m_orders;
    QPointer<QProgressDialog> m_progress;
    Worker m_worker;
};

} // namespace knightfall
