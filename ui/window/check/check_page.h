#pragma once

#include "ui/check/verdict.h"
#include "ui/window/state/worker.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QStackedLayout;
class QTabBar;
class QToolButton;

namespace knightfall {

class CodeBox;
class Preferences;
class ScenarioDocument;
class VerdictPanel;

/// The page that looks for the mistake in a learner's code, command, answer or table. Only its button, or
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
    /// The user wants to see that case in Method: at the step that fills `square`, or where the memo's key
    /// needs the moves.
    void studyRequested(knightfall::Case studied, std::optional<knightfall::Square> square, bool aboutMemo);

private:
    /// In the order of the tabs.
    enum class Input { Code, Command, Answer, Table };
    /// Runs on the worker. It may throw `InputError`.
    using Check = std::function<Verdict(const Progress&)>;

    [[nodiscard]] QWidget* makeCodeForm(Preferences& preferences);
    [[nodiscard]] QWidget* makeCommandForm();
    [[nodiscard]] Input input() const;
    [[nodiscard]] Check codeCheck() const;
    [[nodiscard]] Check wantedCheck() const;

    void startOrStop();
    /// Cancels the check that is running, if any, and shows `verdict`.
    void finish(const Verdict& verdict);
    void showInput();
    void showLanguage();
    void showButton();

    const ScenarioDocument& m_document;
    QTabBar* m_tabs;
    QStackedLayout* m_forms;
    CodeBox* m_code;
    QComboBox* m_language;
    QLineEdit* m_command;
    QComboBox* m_judge;
    QLineEdit* m_answer;
    CodeBox* m_table;
    QToolButton* m_run;
    VerdictPanel* m_verdict;
    bool m_running = false;
    /// A solution's time is measured, so it must not run at a low priority.
    Worker m_worker{Worker::Priority::Normal};
};

} // namespace knightfall
