#include "ui/window/commands/exporter.h"

#include "ui/export/run_export.h"
#include "ui/text/number_text.h"
#include "ui/text/progress_text.h"
#include "ui/text/tr.h"
#include "ui/window/dialogs/export_dialog.h"
#include "ui/window/dialogs/file_chooser.h"
#include "ui/window/dialogs/worksheet_dialog.h"
#include "ui/window/state/notices.h"
#include "ui/window/state/player.h"
#include "ui/window/state/preferences.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/labels.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QProgressDialog>

namespace knightfall {

Exporter::Exporter(QWidget* window, ShownExport shownExport, const WalkView& view, Player& player,
                   Notices& notices, Preferences& preferences)
    : m_window(window), m_shownExport(std::move(shownExport)), m_view(view), m_player(player),
      m_notices(notices), m_preferences(preferences)
{
    // Only the format, the size and the speed carry over to another document.
    connect(&view.document(), &ScenarioDocument::replaced, this, [this] {
        m_lastChoices = {
            .format = m_lastChoices.format, .size = m_lastChoices.size, .speed = m_lastChoices.speed};
        m_lastTitle.clear();
    });
    connect(&m_worker, &Worker::failed, this, [this](const QString& message) {
        showProblem(m_window, tr("Nothing was exported"), sentence(message.toStdString()));
        finish();
    });
}

void Exporter::exportPng()
{
    m_player.pause();
    chooseDestination(m_window, m_preferences, m_shownExport(1), {},
                      [this](const ExportJob& placed) { enqueue(placed); });
}

void Exporter::chooseAndExport()
{
    m_player.pause();
    ExportChoices shown = m_shownExport(limits::movesAsPictures);
    // A heading that was typed in the dialog lasts until the scenario gets another title.
    if (const QString& title = shown.document.captions().title; std::exchange(m_lastTitle, title) != title)
        m_lastChoices.document.captions().title = title;
    auto* dialog = new ExportDialog(m_view, std::move(shown), m_lastChoices, m_window);
    connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_lastChoices = dialog->choices();
        chooseFileAfter(dialog, m_lastChoices);
    });
    connect(dialog, &ExportDialog::copyRequested, this, [this, dialog](const QString& text) {
        m_lastChoices = dialog->choices();
        QGuiApplication::clipboard()->setText(text);
        m_notices.done(tr("Copied the table."));
        dialog->reject();
    });
    dialog->open();
}

void Exporter::makeWorksheet()
{
    m_player.pause();
    ExportChoices choices{.document = m_view.toDocument(), .format = Format::Pdf};
    choices.document.walks.resize(1);
    try {
        if (!m_view.isCurrent())
            throw InputError("this move is still being worked out; try again in a moment");
        const bool isSameWalk = m_lastWorksheet.document.scenario() == choices.document.scenario();
        auto* dialog = new WorksheetDialog(
            picturesOf({m_view.picture()->frame}, choices.document.view, choices.document.walks).main,
            (isSameWalk ? m_lastWorksheet.blanks : std::nullopt).value_or(std::set<Square>()), m_window);
        connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
        connect(dialog, &QDialog::accepted, this, [this, dialog, choices]() mutable {
            choices.blanks = dialog->blanks();
            m_lastWorksheet = choices;
            chooseFileAfter(dialog, choices);
        });
        dialog->open();
    } catch (const InputError& error) {
        showProblem(m_window, tr("No worksheet was made"), sentence(error.what()));
    }
}

void Exporter::protectExports(const std::function<void()>& proceed)
{
    if (m_orders.isEmpty())
        proceed();
    else
        confirmQuitting(
            m_window, tr("An export is still running. If you quit now, nothing of it is written."), proceed);
}

void Exporter::chooseFileAfter(QDialog* dialog, const ExportChoices& choices)
{
    const auto chosen = [this, dialog](const ExportJob& placed) {
        dialog->deleteLater();
        enqueue(placed);
    };
    chooseDestination(m_window, m_preferences, choices, {}, chosen, [dialog] { dialog->open(); });
}

void Exporter::enqueue(const ExportJob& job)
{
    const bool isShown = std::ranges::equal(m_view.document().walks(), job.document.walks, {},
                                            &CaptionedScenario::scenario, &CaptionedScenario::scenario);
    m_orders.push_back({job, isShown ? m_view.finishedFrames() : std::nullopt});
    if (m_orders.size() == 1)
        startNext();
}

void Exporter::startNext()
{
    // Not modal: a modal progress dialog runs the event loop from inside setValue().
    m_progress = new QProgressDialog(tr("Exporting…"), tr("Cancel"), 0, 100, m_window);
    m_progress->setWindowTitle(tr("Export"));
    m_progress->setMinimumWidth(360);
    m_progress->setMinimumDuration(500);
    m_progress->setAutoReset(false);
    m_progress->setValue(0);
    const auto stage = std::make_shared<std::atomic<Stage>>(Stage::Running);
    const auto endRunning = [stage](Stage next) {
        Stage running = Stage::Running;
        return stage->compare_exchange_strong(running, next);
    };
    connect(m_progress, &QProgressDialog::canceled, this, [this, endRunning] {
        // Once the files are being replaced, it is too late to cancel, and the export will report its end.
        if (!endRunning(Stage::Cancelled))
            return;
        m_worker.cancel();
        m_notices.warn(tr("The export was cancelled. No file was changed."));
        finish();
    });

    m_worker.follow([this, endRunning, order = std::as_const(m_orders).front()](const Worker::Task& task) {
        const auto begin = [&](ExportPhase phase) {
            if (phase == ExportPhase::Replacing && !endRunning(Stage::Committing))
                throw Stopped();
            return task.reporting([this, phase](double done, std::chrono::milliseconds elapsed) {
                m_progress->setLabelText(tr("%1: %2").arg(tr(phaseName(phase)), progressText(done, elapsed)));
                m_progress->setValue(static_cast<int>(done * 100));
            });
        };
        runExport(order.job, begin, order.shown);
        task.post([this, paths = order.job.paths()] {
            m_notices.done(
                paths.size() == 1
                    ? tr("Exported %1").arg(paths.front())
                    : tr("Exported %1 and %2 more").arg(paths.front(), countText(paths.size() - 1)));
            finish();
        });
    });
}

void Exporter::finish()
{
    m_progress->disconnect(this);
    m_progress->reset();
    m_progress->hide();
    m_progress->deleteLater();
    m_orders.pop_front();
    if (!m_orders.isEmpty())
        startNext();
}

} // namespace knightfall
