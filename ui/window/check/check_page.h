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

class CodeBox;
class Preferences;
class ScenarioDocument;
class VerdictPanel;

/// The page that looks for the mistake in a learner's code, command or answer. Only its button, or
/// that button's key, runs anything.
class CheckPage : public QWidget {
    Q_OBJECT

public:
    CheckPage(const ScenarioDocument& document, Preferences& preferences);

    [[nodiscard]] QString code() const;

    /// Puts a file's code in the editor, as a step that can be undone there.
    void openSource(const QString& path);

signals:
    void codeChanged();
    void studyRequested(const knightfall::Study& study);
    void caseRequested(const knightfall::ProblemCase& failed);

private:
    enum class Input { Code, Command, Answer };
    /// Runs on the worker. It may throw `InputError`.
    using Check = std::function<Verdict(const Progress&)>;

    [[nodiscard]] QWidget* makeCodeForm(Preferences& preferences);
    [[nodiscard]] QWidget* makeCommandForm();
    [[nodiscard]] Input input() const { return m_tabs->value(); }
    /// The chosen one, or else the detected one, if any.
    [[nodiscard]] const Language* language() const;
    [[nodiscard]] Check codeCheck() const;
    [[nodiscard]] Check wantedCheck() const;

    void startOrStop();
    /// Cancels the check that is running, if any, and gives `verdict` to its input, or else to the shown one.
    void finish(const Verdict& verdict);
    void setVerdict(Input of, const Verdict& verdict);
    void forgetAnswer();
    void showInput();
    void showLanguage();
    void showButton();

    const ScenarioDocument& m_document;
    ChoiceTabs<Input>* m_tabs;
    QStackedLayout* m_forms;
    CodeBox* m_code;
    /// Null stands for the one that is detected.
    ChoiceBox<const Language*>* m_language;
    QLineEdit* m_command;
    ChoiceBox<Judge>* m_judge;
    QLineEdit* m_answer;

    QToolButton* m_run;
    VerdictPanel* m_verdict;
    /// The latest for each input, so that it is still there after a look at another.
    std::map<Input, Verdict> m_verdicts;
    /// What is being checked.
    std::optional<Input> m_running;
    /// A solution's time is measured, so it must not run at a low priority.
    Worker m_worker{Worker::Priority::Normal};
};

} // namespace knightfall
