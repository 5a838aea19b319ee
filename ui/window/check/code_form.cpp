#include "ui/window/check/code_form.h"

#include "ui/check/source_solution.h"
#include "ui/files/safe_write.h"
#include "ui/text/tr.h"
#include "ui/window/check/code_editor.h"
#include "ui/window/dialogs/file_chooser.h"
#include "ui/window/state/notices.h"
#include "ui/window/state/preferences.h"
#include "ui/window/state/stored_state.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/layouts.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QToolButton>

namespace knightfall {

CodeForm::CodeForm(Preferences& preferences, Notices& notices)
    : m_preferences(preferences), m_notices(notices), m_editor(new CodeEditor(tr("Your code"))),
      m_language(new ChoiceBox<const Language*>(tr("Your language")))
{
    m_editor->setPlaceholderText(
        tr("Paste your solution as it stands in LeetCode's editor, or choose starter code below."));
    m_editor->setPlainText(preferences.resumeCode());
    connect(m_editor, &QPlainTextEdit::textChanged, this, &CodeForm::codeChanged);
    connect(m_editor, &CodeEditor::refused, &notices, &Notices::fail);

    m_language->add({}, nullptr);
    for (const Language& each : allLanguages())
        m_language->add(each.name, &each);
    m_language->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    showLanguage();
    connect(m_editor, &QPlainTextEdit::textChanged, this, &CodeForm::showLanguage, Qt::QueuedConnection);
    connect(m_language, &QComboBox::activated, this, &CodeForm::showLanguage);

    QBoxLayout* choices = row({makeStarterButton(), m_language, Spring()});
    if (preferences.hasOtherCode()) {
        choices->addWidget(textButton(
            tr("Other code"),
            tr("Show the code that another window left. This code is kept, and comes round again"), [this] {
                m_editor->setPlainText(m_preferences.swapCode(code()));
                m_path.clear();
            }));
    }
    choices->addWidget(textButton(tr("Open a file…"), tr("You can also drop it on the window"), [this] {
        chooseFileToOpen(window(), m_preferences, tr("Solutions (%1)").arg(solutionPatterns()),
                         [this](const QString& path) { open(path); });
    }));
    setLayout(column({{m_editor, 1}, choices}, spacing::gap));
    setFocusProxy(m_editor);
}

QWidget* CodeForm::makeStarterButton()
{
    auto* menu = new QMenu(this);
    menu->setObjectName("Starters");
    for (const Problem& problem : problems()) {
        QMenu* languages =
            menu->addMenu(tr("LeetCode %1: %2").arg(problem.number).arg(toQString(problem.title)));
        for (const Language& each : allLanguages())
            languages->addAction(each.name, this, [this, &problem, &each] { insertStarter(problem, each); });
    }
    QToolButton* button = textButton(tr("Starter code"), tr("Begin a solution"), [] {});
    connect(button, &QToolButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

QString CodeForm::code() const
{
    return m_editor->toPlainText();
}

const Language* CodeForm::language() const
{
    return m_language->value() != nullptr ? m_language->value() : languageOfCode(code());
}

void CodeForm::markLine(std::optional<int> line)
{
    m_editor->markLine(line);
}

bool CodeForm::replaceCode(const QString& code)
{
    m_editor->selectAll();
    const bool isTaken = m_editor->insertCode(code);
    m_editor->moveCursor(QTextCursor::Start);
    m_editor->setFocus();
    return isTaken;
}

void CodeForm::insertStarter(const Problem& problem, const Language& language)
{
    static const QRegularExpression blankLine("^ +$", QRegularExpression::MultilineOption);
    const QString starter = starterCode(problem, language);
    if (!code().trimmed().isEmpty())
        m_notices.done(tr("Starter code has replaced your code. Ctrl+Z brings it back."));
    replaceCode(starter);
    QTextCursor body = m_editor->textCursor();
    body.setPosition(static_cast<int>(blankLine.match(starter).capturedEnd()));
    m_editor->setTextCursor(body);
    m_language->showValue(nullptr);
    m_path.clear();
}

void CodeForm::open(const QString& path)
{
    try {
        if (!replaceCode(readSource(path)))
            return;
        m_language->showValue(languageOfFile(path));
        m_path = path;
        m_stored = contentOf(path);
    } catch (const InputError& error) {
        m_notices.fail(tr("%1 could not be opened: %2.").arg(QFileInfo(path).fileName(), error.what()));
    }
}

void CodeForm::save()
{
    const bool isOfFilesLanguage = languageOfFile(m_path) == language();
    if (!m_path.isEmpty() && isOfFilesLanguage && contentOf(m_path) == m_stored)
        write(m_path);
    else
        saveAs();
}

void CodeForm::saveAs()
{
    const QString suffix = language() != nullptr ? language()->suffixes.front() : "txt";
    chooseFileToSave(window(), m_preferences, "solution", suffix,
                     [this](const QString& path) { write(path); });
}

void CodeForm::write(const QString& path)
{
    try {
        const QByteArray bytes = code().toUtf8();
        replaceContent(path, bytes);
        m_path = path;
        m_stored = bytes;
        m_notices.done(tr("Saved the code as %1.").arg(QFileInfo(path).fileName()));
    } catch (const WriteError& error) {
        m_notices.fail(sentence(error.what()));
    }
}

void CodeForm::showLanguage()
{
    const Language* detected = languageOfCode(code());
    m_language->setItemText(0, detected != nullptr ? tr("%1 (detected)").arg(detected->name)
                                                   : tr("Detect the language"));
    m_editor->setLanguage(language());
}

} // namespace knightfall
