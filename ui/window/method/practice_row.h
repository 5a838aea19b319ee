#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace knightfall {

class Lesson;
class Notices;
class Player;
struct TypedNumber;

/// Where the learner types a hidden value. Enter checks it, and then goes on to the next.
class PracticeRow : public QWidget {
    Q_OBJECT

public:
    PracticeRow(Lesson& lesson, Player& player, Notices& notices);

private:
    void submit();
    void giveAnswer(const TypedNumber& number);
    void follow();

    Lesson& m_lesson;
    Player& m_player;
    Notices& m_notices;
    QLabel* m_name;
    QLineEdit* m_answer;
    QToolButton* m_submit;
    QLabel* m_score;
};

} // namespace knightfall
