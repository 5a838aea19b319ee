#include "ui/window/check/check_page.h"

#include "ui/check/command_solution.h"
#include "ui/check/crash_report.h"
#include "ui/check/source_solution.h"
#include "ui/languages/other_languages.h"
#include "ui/text/tr.h"
#include "ui/window/check/code_form.h"
#include "ui/window/check/verdict_panel.h"
#include "ui/window/state/scenario_document.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QComboBox>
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

Verdict introduction()
{
    return {.heading = tr("Find the mistake in your solution"),
            .advice = tr(
                "Run tries a solution of LeetCode 688, 576 or 935 on hundreds of cases. You will see the "
                "smallest "
                "that fails, the right table for it, and the mistake if it is a known one.\n\nRun this case "
                "tries "
                "only the board, start and moves in the sentence above, and shows what your code prints.")};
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
    QWidget* form = widgetWith(column({label, field, choices, {Spring(), 1}}, spacing::gap));
    form->setFocusProxy(field);
    return form;
}

} // namespace

CheckPage::CheckPage(const ScenarioDocument& document, Preferences& preferences, Notices& notices)
    : m_document(document), m_tabs(new ChoiceTabs<Input>(tr("What to check"))), m_forms(new QStackedLayout),
      m_code(new CodeForm(preferences, notices)),
      m_command(lineOfCode(tr("Your command"), "python3 /path/to/main.py")),
      m_judge(new ChoiceBox<Judge>(tr("Judge"))), m_answer(lineOfCode(tr("Your answer"), {})),
      m_runOne(textButton(tr("Run this case"), tr("Only the case in the sentence above (Ctrl+Shift+Enter)"),
                          [this] { startOrStop(Extent::TheShownCase); })),
      m_run(textButton({}, "Ctrl+Enter", [this] { startOrStop(Extent::AllCases); })),
      m_verdict(new VerdictPanel)
{
    setOnPaper(this);
    const auto add = [this](Input input, const QString& tab, QWidget* form) {
        m_tabs->add(tab, input);
        m_forms->addWidget(form);
    };
    add(Input::Code, tr("Code"), m_code);
    add(Input::Command, tr("A command"), makeCommandForm());
    add(Input::Answer, tr("One answer"),
        formWith(tr("Set the board, moves and start above, and paste what your program answers."), m_answer));

    withLook(m_run, Look::Primary)->setMinimumWidth(80);
    QLabel* hint = muted(paragraph("Check hint"));
    hint->setText(tr("Code runs only when you ask for it. It then runs on this computer, with your rights."));
    QLayout* left =
        column({row({m_tabs, Spring(), m_runOne, m_run}), {m_forms, 1}, hint}, spacing::gap, margins::dialog);
    setLayout(row({{left, 1}, divider(Qt::Vertical), {m_verdict, 1}}, 0));
    m_verdicts[Input::Code] = m_verdicts[Input::Command] = introduction();
    forgetAnswer();
    showInput();
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        showInput();
        if (!m_tabs->hasFocus())
            setFocus();
    });
    for (const QLineEdit* line : {m_command, m_answer})
        connect(line, &QLineEdit::returnPressed, m_run, &QToolButton::click);
    for (const auto& [button, modifiers] :
         {std::pair(m_run, Qt::Modifiers(Qt::CTRL)), std::pair(m_runOne, Qt::CTRL | Qt::SHIFT)}) {
        auto* keys = new QShortcut(this);
        keys->setKeys({modifiers | Qt::Key_Return, modifiers | Qt::Key_Enter});
        connect(keys, &QShortcut::activated, button, &QToolButton::click);
    }
    connect(&m_worker, &Worker::failed, this,
            [this](const QString& message) { finish(refusalFor(message.toStdString())); });
    connect(&document, &ScenarioDocument::scenarioChanged, this, &CheckPage::forgetAnswer);
    connect(m_code, &CodeForm::codeChanged, this, &CheckPage::showVerdict);
    connect(m_verdict, &VerdictPanel::caseRequested, this, &CheckPage::caseRequested);
    connect(m_verdict, &VerdictPanel::studyRequested, this, [this](Study study) {
        if (input() == Input::Code)
            study.language = m_code->language();
        emit studyRequested(study);
    });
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

void CheckPage::openSource(const QString& path)
{
    m_tabs->showValue(Input::Code);
    showInput();
    m_code->open(path);
}

void CheckPage::showInput()
{
    m_forms->setCurrentIndex(m_tabs->currentIndex());
    setFocusProxy(m_forms->currentWidget());
    showVerdict();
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

bool CheckPage::hasCodeChanged() const
{
    return input() == Input::Code && m_running != Input::Code && m_checkedCode &&
           m_code->code() != m_checkedCode;
}

void CheckPage::showVerdict()
{
    const Verdict& verdict = m_verdicts[input()];
    // A failure stays in view while it is being mended. Any other verdict goes with its code.
    const bool isBeingMended = (verdict.failed || verdict.line) && !m_code->code().trimmed().isEmpty();
    if (hasCodeChanged() && !isBeingMended)
        m_verdict->present(introduction());
    else
        m_verdict->present(verdict, hasCodeChanged());
    const QString start = input() == Input::Answer ? tr("Compare") : tr("Run");
    m_run->setText(m_running ? tr("Stop") : start);
    m_run->setAccessibleName(m_run->text());
    m_runOne->setVisible(input() != Input::Answer);
    m_runOne->setEnabled(!m_running && input() != Input::Answer);
}

std::function<std::unique_ptr<Solution>()> CheckPage::solutionMaker() const
{
    if (input() == Input::Command) {
        return [words = QProcess::splitCommand(m_command->text()), judge = m_judge->value()] {
            if (words.isEmpty())
                throw InputError("there is no command");
            return std::make_unique<CommandSolution>(words, judge);
        };
    }
    return [source = m_code->code(), language = m_code->language()] {
        if (const QString help = howToMakeACommand(source); !help.isEmpty())
            throw InputError(help.toStdString());
        if (!entryPointOf(source))
            throw InputError(
                "there is no knightProbability, findPaths or knightDialer in the code; a program "
                "that reads its own input is checked as a command");
        if (language == nullptr)
            throw InputError("the code's language is not clear; choose it beneath the code");
        return std::make_unique<SourceSolution>(*language, source);
    };
}

CheckPage::Check CheckPage::wantedCheck(Extent extent) const
{
    const SharedScenario shown = m_document.sharedScenario();
    if (input() == Input::Answer)
        return [shown, text = m_answer->text()](const Progress& progress) {
            return verdictOnAnswer(nearestCase(*shown), text, progress);
        };
    return [shown, extent, makeSolution = solutionMaker()](const Progress& progress) {
        const std::unique_ptr<Solution> solution = makeSolution();
        return verdictOn(extent == Extent::AllCases
                             ? checkSolution(*solution, timeForEachCase, progress)
                             : checkOneCase(*solution, *shown, timeForEachCase, progress));
    };
}

void CheckPage::startOrStop(Extent extent)
{
    if (m_running) {
        finish({.heading = tr("Stopped")});
        return;
    }
    m_running = input();
    if (input() == Input::Code)
        m_checkedCode = m_code->code();
    setVerdict(input(), {.heading = tr("Checking…")});
    m_worker.replace([this, checked = input(), check = wantedCheck(extent)](const Worker::Task& task) {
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
        m_code->markLine(m_code->code() == m_checkedCode ? verdict.line : std::nullopt);
    showVerdict();
}

} // namespace knightfall
