#pragma once

#include "core/cases/judge.h"
#include "ui/check/verdict.h"
#include "ui/languages/language.h"
#include "ui/method/program.h"
#include "ui/window/state/worker.h"
#include "ui/window/widgets/choices.h"

#include <QWidget>
#include <map>

class QLineEdit;
class QStackedLayout;
class QToolButton;

namespace knightfall {

class CodeForm;
class Notices;
class Preferences;
class ScenarioDocument;
class VerdictPanel;

/// The page that looks for the mistake in a learner's code, command or answer. Only its two buttons, or
/// their keys, run anything.
class CheckPage : public QWidget {
    Q_OBJECT

public:
    CheckPage(const ScenarioDocument& document, Preferences& preferences, Notices& notices);

    [[nodiscard]] CodeForm& codeForm() const { return *m_code; }

    /// Puts a file's code in the editor, as a step that can be undone there.
    void openSource(const QString& path);

signals:
    void studyRequested(const knightfall::Study& study);
    void caseRequested(const knightfall::ProblemCase& failed);

private:
    enum class Input { Code, Command, Answer };
    enum class Extent { AllCases, TheShownCase };
    /// A check runs on the worker, and may throw `InputError`.
    using Check = std::function<Verdict(const Progress&)>;

    [[nodiscard]] QWidget* makeCommandForm();
    [[nodiscard]] Input input() const { return m_tabs->value(); }
    /// Returns a function for the worker that makes the code or command a solution, or throws `InputError`.
    [[nodiscard]] std::function<std::unique_ptr<Solution>()> solutionMaker() const;
    [[nodiscard]] Check wantedCheck(Extent extent) const;
    void startOrStop(Extent extent);
    /// Cancels the check that is running, if any, and gives `verdict` to its input, or else to the shown one.
    void finish(const Verdict& verdict);
    void setVerdict(Input of, const Verdict& verdict);
    void forgetAnswer();
    void showInput();
    void showVerdict();
    [[nodiscard]] bool hasCodeChanged() const;

    const ScenarioDocument& m_document;
    ChoiceTabs<Input>* m_tabs;
    QStackedLayout* m_forms;
    CodeForm* m_code;
    QLineEdit* m_command;
    ChoiceBox<Judge>* m_judge;
    QLineEdit* m_answer;

    QToolButton* m_runOne;
    QToolButton* m_run;
    VerdictPanel* m_verdict;
    /// The latest verdict for each input, so that it is still there after a look at another tab.
    std::map<Input, Verdict> m_verdicts;
    /// The code as it was when its latest check began.
    std::optional<QString> m_checkedCode;
    /// The input that is being checked, if any.
    std::optional<Input> m_running;
    /// A solution's time is measured, so it must not run at a low priority.
    Worker m_worker{Worker::Priority::Normal};
};

} // namespace knightfall
