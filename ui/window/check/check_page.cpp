#include "ui/window/check/check_page.h"

#include "core/cases/classic.h"
#include "ui/check/command_solution.h"
#include "ui/check/crash_report.h"
#include "ui/check/source_solution.h"
#include "ui/languages/other_languages.h"
#include "ui/method/lesson_text.h"
#include "ui/text/tr.h"
#include "ui/window/check/verdict_panel.h"
#include "ui/window/dialogs/file_chooser.h"
#include "ui/window/state/preferences.h"
#include "ui/window/state/scenario_document.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/code_box.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QShortcut>
#include <QStackedLayout>
#include <QTabBar>
#include <QToolButton>

namespace knightfall {
namespace {

constexpr std::chrono::seconds timeForEachCase{3};

/// The message's first line is its cause. Any others are a compiler's own words.
Verdict refusalFor(std::string_view message)
{
    QStringList lines = toQString(message).split('\n');
    QString cause = lines.takeFirst();
    if (cause.endsWith(':'))
        cause.chop(1);
    return {.heading = tr("That could not be checked"),
            .facts = lines,
            .advice = sentence(cause.toStdString()),
            .line = lineNamedIn(lines.join('\n'))};
}

QLineEdit* lineOfCode(const QString& name, const QString& example)
{
    auto* line = new QLineEdit;
    line->setAccessibleName(name);
    line->setFont(codeFont());
    line->setPlaceholderText(example);
    return line;
}

/// A form with its task at the top. Its focus goes to `field`.
QWidget* formWith(const QString& task, QWidget* field, QLayout* choices = row({}))
{
    QLabel* label = paragraph({});
    label->setText(task);
    const bool isOneLine = field->sizePolicy().verticalPolicy() == QSizePolicy::Fixed;
    QWidget* form =
        widgetWith(column({label, {field, 100}, choices, {Spring(), isOneLine ? 1 : 0}}, spacing::gap));
    form->setFocusProxy(field);
    return form;
}

} // namespace

CheckPage::CheckPage(const ScenarioDocument& document, Preferences& preferences)
    : m_document(document), m_tabs(new ChoiceTabs<Input>(tr("What to check"))), m_forms(new QStackedLayout),
      m_code(new CodeBox(tr("Your code"))), m_language(new ChoiceBox<const Language*>(tr("Your language"))),
      m_command(lineOfCode(tr("Your command"), "python3 /path/to/main.py")),
      m_judge(new ChoiceBox<Judge>(tr("Judge"))), m_answer(lineOfCode(tr("Your answer"), {})),
      m_run(textButton({}, "Ctrl+Enter", [this] { startOrStop(); })), m_verdict(new VerdictPanel)
{
    setOnPaper(this);
    const auto add = [this](Input input, const QString& tab, QWidget* form) {
        m_tabs->add(tab, input);
        m_forms->addWidget(form);
    };
    add(Input::Code, tr("Code"), makeCodeForm(preferences));
    add(Input::Command, tr("A command"), makeCommandForm());
    add(Input::Answer, tr("One answer"),
        formWith(tr("Set the board, moves and start above, and paste what your program answers."), m_answer));

    withLook(m_run, Look::Primary)->setMinimumWidth(110);
    QLabel* hint = muted(paragraph("Check hint"));
    hint->setText(tr("Code runs only when you ask for it. It then runs on this computer, with your rights."));
    QLayout* left =
        column({row({m_tabs, Spring(), m_run}), {m_forms, 1}, hint}, spacing::gap, margins::dialog);
    setLayout(row({{left, 1}, divider(Qt::Vertical), {m_verdict, 1}}, 0));
    m_verdicts[Input::Code] = m_verdicts[Input::Command] = {
        .heading = tr("Find the mistake in your solution"),
        .advice = tr("Run tries it on many cases, up to n = 25 and k = 100. You will see the smallest that "
                     "fails, what it printed, and its mistakes if they are known ones. Python can also be "
                     "replayed, with your table beside the right one. Solutions of LeetCode 576 and 935 are "
                     "checked too.")};
    forgetAnswer();
    showInput();
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        showInput();
        if (!m_tabs->hasFocus())
            setFocus();
    });
    connect(m_command, &QLineEdit::returnPressed, this, &CheckPage::startOrStop);
    connect(m_answer, &QLineEdit::returnPressed, this, &CheckPage::startOrStop);
    auto* runKey = new QShortcut(this);
    runKey->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(runKey, &QShortcut::activated, this, &CheckPage::startOrStop);
    connect(&m_worker, &Worker::failed, this,
            [this](const QString& message) { finish(refusalFor(message.toStdString())); });
    connect(&document, &ScenarioDocument::scenarioChanged, this, &CheckPage::forgetAnswer);
    connect(m_code, &CodeBox::refused, this, [this](const QString& reason) {
        finish({.heading = tr("That code was not taken"), .advice = reason});
    });
    connect(m_verdict, &VerdictPanel::caseRequested, this, &CheckPage::caseRequested);
    connect(m_verdict, &VerdictPanel::studyRequested, this, &CheckPage::studyRequested);
}

QString CheckPage::code() const
{
    return m_code->toPlainText();
}

QWidget* CheckPage::makeCodeForm(Preferences& preferences)
{
    m_code->setPlaceholderText(
        "class Solution:\n    def knightProbability(self, n, k, row, column):\n        …");
    m_code->numberLines();
    m_code->setPlainText(preferences.resumeCode());
    connect(m_code, &QPlainTextEdit::textChanged, this, &CheckPage::codeChanged);
    // Colouring the code counts as a change of its text, but adds no step to undo.
    connect(m_code->document(), &QTextDocument::undoCommandAdded, this,
            [this] { m_code->markLine(std::nullopt); });

    m_language->add({}, nullptr);
    QStringList patterns;
    for (const Language& language : allLanguages()) {
        m_language->add(language.name, &language);
        patterns.push_back("*." + language.suffixes.join(" *."));
    }
    m_language->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    showLanguage();
    connect(m_code, &QPlainTextEdit::textChanged, this, &CheckPage::showLanguage, Qt::QueuedConnection);
    connect(m_language, &QComboBox::activated, this, &CheckPage::showLanguage);

    QBoxLayout* choices = row({new QLabel(tr("Language")), m_language, Spring()});
    if (preferences.hasOtherCode()) {
        choices->addWidget(
            textButton(tr("Other code"),
                       tr("Show the code that another window left. This code is kept, and comes round again"),
                       [this, &preferences] { m_code->setPlainText(preferences.swapCode(code())); }));
    }
    choices->addWidget(textButton(
        tr("Open a file…"), tr("You can also drop it on the window"), [this, &preferences, patterns] {
            chooseFileToOpen(window(), preferences, tr("Solutions (%1)").arg(patterns.join(' ')),
                             [this](const QString& path) { openSource(path); });
        }));
    return formWith(tr("Paste your solution just as it stands in LeetCode's editor."), m_code, choices);
}

QWidget* CheckPage::makeCommandForm()
{
    for (const Judge& judge : judges) {

        m_judge->add(tr("%1: %2, counted from %3")
                         .arg(toQString(judge.title), toQString(judge.spelled))
                         .arg(static_cast<int>(judge.counting)),
                     judge);
    }
    QLayout* choices = row({new QLabel(tr("It reads")), m_judge, Spring()});
    return formWith(
        tr("Type a command that reads one case and prints one number. Give files with their full paths."),
        m_command, choices);
}

const Language* CheckPage::language() const
{
    return m_language->value() != nullptr ? m_language->value() : languageOfCode(code());
}

void CheckPage::openSource(const QString& path)
{
    m_tabs->showValue(Input::Code);
    showInput();
    setFocus();
    try {
        const QString source = readSource(path);
        m_code->selectAll();
        m_code->insertCode(source);
        m_code->moveCursor(QTextCursor::Start);
        m_language->showValue(languageOfFile(path));
        showLanguage();
    } catch (const InputError& error) {
        finish({.heading = tr("%1 could not be opened").arg(QFileInfo(path).fileName()),
                .advice = sentence(error.what())});
    }
}

void CheckPage::showLanguage()
{
    const Language* detected = languageOfCode(code());
    m_language->setItemText(0,
                            detected != nullptr ? tr("%1 (detected)").arg(detected->name) : tr("Detect it"));
    m_code->setLanguage(language());
}

void CheckPage::showInput()
{
    m_forms->setCurrentIndex(m_tabs->currentIndex());
    setFocusProxy(m_forms->currentWidget());
    m_verdict->present(m_verdicts[input()]);
    showButton();
}

void CheckPage::forgetAnswer()
{
    if (m_running == Input::Answer)
        finish({});
    setVerdict(
        Input::Answer,
        {.heading = toQString(nearestCase(m_document.scenario()).text()),
         .advice = tr("If your answer is wrong, you will hear which mistakes would give that very number.")});
}

void CheckPage::showButton()
{
    m_run->setText(m_running ? tr("Stop") : input() == Input::Answer ? tr("Compare") : tr("Run"));
    m_run->setAccessibleName(m_run->text());
}

CheckPage::Check CheckPage::codeCheck() const
{
    return [source = code(), language = language()](const Progress& progress) {
        if (const QString help = howToMakeACommand(source); !help.isEmpty())
            throw InputError(help.toStdString());
        if (!entryPointOf(source))
            throw InputError("there is no knightProbability, findPaths or knightDialer in the code; a "
                             "program that reads its own input "
                             "is checked as a command");
        if (language == nullptr)
            throw InputError("the code's language is not clear; choose it beneath the code");
        SourceSolution solution(*language, source);
        return verdictOn(checkSolution(solution, timeForEachCase, progress));
    };
}

CheckPage::Check CheckPage::wantedCheck() const
{
    const ProblemCase shown = nearestCase(m_document.scenario());
    switch (input()) {
    case Input::Code:
        return codeCheck();
    case Input::Command:
        return [words = QProcess::splitCommand(m_command->text()),
                judge = m_judge->value()](const Progress& progress) {
            if (words.isEmpty())
                throw InputError("there is no command");
            CommandSolution solution(words, judge);
            return verdictOn(checkSolution(solution, timeForEachCase, progress));
        };
    case Input::Answer:
        break;
    }
    return [shown, text = m_answer->text()](const Progress& progress) {
        return verdictOnAnswer(shown, text, progress);
    };
}

void CheckPage::startOrStop()
{
    if (m_running) {
        finish({.heading = tr("Stopped")});
        return;
    }
    m_running = input();
    setVerdict(input(), {.heading = tr("Checking…")});
    m_worker.replace([this, checked = input(), check = wantedCheck()](const Worker::Task& task) {
        const Verdict verdict = check(task.reporting([this, checked](double done, std::chrono::milliseconds) {
            setVerdict(checked, {.heading = tr("Checking… %1%").arg(static_cast<int>(100 * done))});
        }));
        task.post([this, verdict] { finish(verdict); });
    });
}

void CheckPage::finish(const Verdict& verdict)
{
    m_worker.cancel();
    setVerdict(std::exchange(m_running, std::nullopt).value_or(input()), verdict);
}

void CheckPage::setVerdict(Input of, const Verdict& verdict)
{
    m_verdicts[of] = verdict;
    if (of == Input::Code)
        m_code->markLine(verdict.line);
    if (of == input())
        m_verdict->present(verdict);
    showButton();
}

} // namespace knightfall
