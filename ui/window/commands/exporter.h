#pragma once

#include "ui/export/export_choices.h"
#include "ui/export/export_job.h"
#include "ui/picture/comparison.h"
#include "ui/window/state/worker.h"

#include <QPointer>

class QDialog;
class QProgressDialog;

namespace knightfall {

class Preferences;
class Notices;
class Player;
class WalkView;

/// Takes an export from the menu to the disk: the dialogs, the work off the GUI thread, and its progress.
/// It exports what the window shows. Exports run one after another, in the order they were asked for.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Gives the choices for what is shown, with up to `mostSteps` steps if it is a lesson.
    using ShownExport = std::function<ExportChoices(int mostSteps)>;

    Exporter(QWidget* window, ShownExport shownExport, const WalkView& view, Player& player, Notices& notices,
             Preferences& preferences);

    /// Goes straight to the file dialog.
    void exportPng();
    /// Shows the export dialog first.
    void chooseAndExport();
    /// Has the user choose the blanks first.
    void makeWorksheet();

    /// Calls `proceed` at once if no export is running; otherwise if the user agrees to lose it.
    void protectExports(const std::function<void()>& proceed);

private:
    struct Order {
        ExportJob job;
        std::optional<Frames> shown;
    };

    /// The Cancel button and the worker race to leave `Running`, and only one of them succeeds.
    enum class Stage { Running, Cancelled, Committing };

    /// Asks for a file after `dialog`, which comes back as it was if none is chosen.
    void chooseFileAfter(QDialog* dialog, const ExportChoices& choices);
    void enqueue(const ExportJob& job);
    void startNext();
    void finish();

    QWidget* m_window;
    ShownExport m_shownExport;
    const WalkView& m_view;
    Player& m_player;
    Notices& m_notices;
    Preferences& m_preferences;
    ExportChoices m_lastChoices;
    /// The scenario's title when the export dialog was last opened.
    QString m_lastTitle;
    ExportChoices m_lastWorksheet;
    /// The first order is the one that is running.
    QList<Order> m_orders;
    QPointer<QProgressDialog> m_progress;
    Worker m_worker;
};

} // namespace knightfall
