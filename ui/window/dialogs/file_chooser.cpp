#include "ui/window/dialogs/file_chooser.h"

#include "ui/platform/platform.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"
#include "ui/window/state/preferences.h"
#include "ui/window/widgets/labels.h"

#include <QDialog>
#include <QFileDialog>
#include <QFileInfo>

namespace knightfall {
namespace {

QFileDialog* fileDialog(QWidget* window, Preferences& preferences, const QString& title,
                        const QString& filter, const std::function<void(const QStringList&)>& chosen)
{
    auto* dialog = new QFileDialog(window, title, preferences.folder(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, window, [dialog, &preferences, chosen] {
        const QStringList paths = dialog->selectedFiles();
        preferences.setFolder(QFileInfo(paths.value(0)).absolutePath());
        chosen(paths);
    });
    return dialog;
}

void confirmReplacing(QWidget* window, const ExportJob& job,
                      const std::function<void(const ExportJob&)>& confirmed,
                      const std::function<void()>& declined)
{
    QStringList existing = job.paths();
    existing.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (existing.isEmpty()) {
        confirmed(job);
        return;
    }
    const QString name = QFileInfo(existing.front()).fileName();
    const QString question =
        existing.size() == 1
            ? tr("%1 already exists. Replace it?").arg(name)
            : tr("%1 and %2 more already exist. Replace them?").arg(name, countText(existing.size() - 1));
    ask(window, tr("Replace"), question, QMessageBox::Yes | QMessageBox::No, QMessageBox::No,
        [job, confirmed, declined](int answer) {
            if (answer == QMessageBox::Yes)
                confirmed(job);
            else
                declined();
        });
}

} // namespace

void chooseFileToOpen(QWidget* window, Preferences& preferences, const QString& kinds,
                      const std::function<void(const QString&)>& chosen)
{
    QFileDialog* dialog = fileDialog(window, preferences, tr("Open"), kinds + ";;" + tr("All files (*)"),
                                     [chosen](const QStringList& paths) { chosen(paths.value(0)); });
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFilesToOpen(QWidget* window, Preferences& preferences, const QString& kinds,
                       const std::function<void(const QStringList&)>& chosen)
{
    QFileDialog* dialog =
        fileDialog(window, preferences, tr("Open"), kinds + ";;" + tr("All files (*)"), chosen);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void chooseFileToSave(QWidget* window, Preferences& preferences, const QString& suggestedName,
                      const QString& suffix, const std::function<void(const QString&)>& chosen)
{
    QFileDialog* dialog = fileDialog(window, preferences, tr("Save As"), tr("All files (*)"),
                                     [chosen](const QStringList& paths) { chosen(paths.value(0)); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggestedName + '.' + suffix);
    dialog->open();
}

void chooseDestination(QWidget* window, Preferences& preferences, const ExportChoices& choices,
                       const QString& suggestedPath, const std::function<void(const ExportJob&)>& chosen,
                       const std::function<void()>& cancelled)
{
    const bool isSaving = choices.format == Format::Json;
    const QString suffix = toQString(nameOf(choices.format, formatNames));
    const auto withPath = [=, &preferences](const QStringList& paths) {
        const QString path = paths.value(0);
        ExportChoices typed = choices;
        // A typed suffix says what is wanted, except that Save always writes a scenario.
        const auto format = findName(QFileInfo(path).suffix().toStdString(), formatNames);
        if (format && !isSaving)
            typed.format = *format;
        ExportJob job;
        try {
            job = jobFor(typed, format == typed.format ? path : path + '.' + suffix);
        } catch (const InputError& error) {
            if (cancelled)
                cancelled();
            showProblem(window, tr("Nothing was exported"), sentence(error.what()));
            return;
        }
        if (platform::saveDialogAlwaysAsks() && job.paths() == QStringList(path))
            chosen(job);
        else
            confirmReplacing(window, job, chosen, [=, &preferences] {
                chooseDestination(window, preferences, choices, path, chosen, cancelled);
            });
    };
    QFileDialog* dialog = fileDialog(window, preferences, isSaving ? tr("Save As") : tr("Export"),
                                     tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix), withPath);
    if (cancelled)
        QObject::connect(dialog, &QDialog::rejected, window, cancelled);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // The dialog's own check would look at the name before it has its suffix.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(suggestedPath.isEmpty() ? jobFor(choices).suggestedName() : suggestedPath);
    dialog->open();
}

} // namespace knightfall
