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

/// Shows the question and its answer, beneath the document's title and problem text if it has any.
class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    AnswerPanel(WalkView& view, QAction* copyFraction);

private:
    void showPicture();
    void showQuestions();
    void showAnswer(WhichWalk which, FittedLabel* headline, FittedLabel* detail) const;

    WalkView& m_view;
    QLabel* m_title;
    QLabel* m_problem;
    QComboBox* m_question;
    /// The question that each item of `m_question` stands for.
    QList<Ask> m_asks;
    FittedLabel* m_answer;
    FittedLabel* m_detail;
    /// The answer for the kept walk, B. It is hidden outside a comparison.
    FittedLabel* m_keptAnswer;
    FittedLabel* m_keptDetail;
    QToolButton* m_copy;
    FittedLabel* m_case;
};

} // namespace knightfall
