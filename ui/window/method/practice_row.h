#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace knightfall {

class Lesson;
class Notices;

/// Where the learner types a hidden value. Enter checks it, and then goes on to the next.
class PracticeRow : public QWidget {
    Q_OBJECT

public:
    PracticeRow(Lesson& lesson, Notices& notices);

private:
    void submit();
    void follow();

    Lesson& m_lesson;
    Notices& m_notices;
    QLabel* m_name;
    QLineEdit* m_answer;
    QToolButton* m_submit;
};

} // namespace knightfall
