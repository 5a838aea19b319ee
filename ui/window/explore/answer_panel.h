#pragma once

#include <knightfall/question.h>

#include <QAction>
#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace knightfall {

class FittedLabel;
class WalkView;
enum class WhichWalk;

/// The question and its answer, large and live, under the writer's own words if there are any.
class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    AnswerPanel(WalkView& view, QAction* copyFraction, QWidget* parent = nullptr);

private:
    void showPicture();
    void showQuestions();
    void showAnswer(WhichWalk which, FittedLabel* headline, FittedLabel* detail) const;

    WalkView& m_view;
    QLabel* m_title;
    QLabel* m_problem;
    QComboBox* m_question;
    /// What its items ask.
    QList<Ask> m_asks;
    FittedLabel* m_answer;
    FittedLabel* m_detail;
    /// Hidden unless the view compares.
    FittedLabel* m_keptAnswer;
    FittedLabel* m_keptDetail;
    QToolButton* m_copy;
    FittedLabel* m_case;
};

} // namespace knightfall
