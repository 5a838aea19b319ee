#include "ui/window/dialogs/captions_dialog.h"

#include "ui/text/tr.h"
#include "ui/window/state/scenario_document.h"
#include "ui/window/widgets/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace knightfall {

void editCaptions(QWidget* window, ScenarioDocument& document)
{
    auto* dialog = new QDialog(window);
    dialog->setObjectName("Captions");
    dialog->setWindowTitle(tr("Title and Question"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(520, 230);

    auto* title = new QLineEdit(document.captions().title);
    title->setAccessibleName(tr("Your title"));
    title->setPlaceholderText(tr("Left empty, it names the piece, board and start"));
    auto* question = new QPlainTextEdit(document.captions().question);
    question->setAccessibleName(tr("Your question"));
    question->setPlaceholderText(tr("Left empty, it says where the piece starts and how it moves"));
    question->setTabChangesFocus(true);
    QLabel* note = muted(paragraph("Captions note"));
    note->setText(
        tr("Both stand above the answer, here and in exported pictures, and are saved with the scenario."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* form = new QFormLayout(dialog);
    form->addRow(tr("&Title"), title);
    form->addRow(tr("&Question"), question);
    form->addRow(note);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &document, [&document, title, question] {
        Captions captions = document.captions();
        captions.title = title->text().trimmed();
        captions.question = question->toPlainText().trimmed();
        document.setCaptions(captions);
    });
    dialog->open();
}

} // namespace knightfall
