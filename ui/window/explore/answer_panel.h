#pragma once

#include <knightfall/question.h>

#include <QAction>
#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace knightfall {

struct AnswerText;
class FittedLabel;
class WalkView;
enum class Side;

/// The problem in a sentence, the question that is asked of it, and its answer, large and live.
class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    AnswerPanel(WalkView& view, QAction* copyFraction, QWidget* parent = nullptr);

private:
    void showPicture();
    void showQuestions();
    void showAnswer(Side side, const AnswerText& answer, FittedLabel* headline, FittedLabel* detail) const;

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
    QWidget* m_portions;
};

} // namespace knightfall
