#pragma once

#include "ui/window/method/lesson.h"
#include "ui/window/state/lecture.h"
#include "ui/window/state/notices.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/menu_pair.h"

#include <QAction>
#include <QWidget>

class QCheckBox;
class QLabel;
class QToolButton;

namespace knightfall {

/// Fills the Steps menu. Returns its actions, in the order of their buttons.
QList<QAction*> fillStepsMenu(Menus menus, Lesson& lesson, Player& player, Lecture& lecture);

/// The page that steps through the textbook programs.
class MethodPage : public QWidget {
    Q_OBJECT

public:
    /// `player` plays the lesson, and `actions` are those of the Steps menu.
    MethodPage(Lesson& lesson, Player& player, ScenarioDocument& document, Notices& notices,
               const QList<QAction*>& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QLayout* makeSwitches();
    void follow();
    /// Shows the program's idea, and what leads on from it.
    void introduceProgram();

    Lesson& m_lesson;
    /// A check box for each of a program's switches.
    std::map<Program*, QList<QCheckBox*>> m_switches;
    QLabel* m_idea;
    QToolButton* m_clearerCase;
    QToolButton* m_nextForm;
    QLabel* m_sentence;
    QLabel* m_position;
    /// The program and the case that the idea and the two buttons are for.
    std::pair<const Program*, Case> m_introduced{};
};

} // namespace knightfall
