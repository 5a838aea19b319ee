#include "ui/window/method/practice_row.h"

#include "core/method/arithmetic.h"
#include "ui/text/tr.h"
#include "ui/window/method/lesson.h"
#include "ui/window/state/notices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QLineEdit>
#include <QToolButton>

namespace knightfall {

PracticeRow::PracticeRow(Lesson& lesson, Player& player, Notices& notices)
    : m_lesson(lesson), m_player(player), m_notices(notices), m_name(emphasised(plainLabel("Hidden entry"))),
      m_answer(new QLineEdit),
      m_submit(textButton(tr("Check my answer"), tr("Enter does the same"), [this] { submit(); })),
      m_score(plainLabel("Score"))
{
    m_answer->setAccessibleName(tr("Your value"));
    // No example is given, since it could be the answer.
    m_answer->setPlaceholderText(tr("a number, or the arithmetic"));
    m_answer->setFixedWidth(fontMetrics().horizontalAdvance(m_answer->placeholderText()) + 24);
    setLayout(row({m_name, m_answer, m_submit, Spring(), m_score}, spacing::gap, margins::bar));

    hide();
    connect(m_answer, &QLineEdit::returnPressed, this, &PracticeRow::submit);
    connect(&lesson, &Lesson::changed, this, &PracticeRow::follow);
}

void PracticeRow::submit()
{
    m_notices.withdraw();
    if (!m_lesson.program().awaitsAnswer())
        m_player.step(1);
    else if (const auto number = readArithmetic(m_answer->text().toStdString()))
        giveAnswer(*number);
    else
        m_notices.fail(tr("Type one number, such as 3/7, 0.43 or 43%, or arithmetic, such as (3/7) / 8."));
}

void PracticeRow::giveAnswer(const TypedNumber& number)
{
    m_lesson.change([&](Program& program) { program.answer(number); });
    // A second try is typed over the first.
    if (m_lesson.program().awaitsAnswer())
        m_answer->selectAll();
}

void PracticeRow::follow()
{
    const std::optional<Program::Task> task = m_lesson.program().task();
    if (!task) {
        if (m_answer->hasFocus())
            parentWidget()->setFocus();
        m_name->clear();
        hide();
        return;
    }
    const QString name = task->name + " =";
    if (!task->isAnswered && (m_name->text() != name || m_answer->isReadOnly()))
        m_answer->clear();
    m_name->setText(name);
    m_score->setText(task->score);
    m_answer->setReadOnly(task->isAnswered);
    m_answer->setFrame(!task->isAnswered);
    m_submit->setText(task->isAnswered ? tr("Next question") : tr("Check my answer"));
    m_submit->setAccessibleName(m_submit->text());
    show();
    m_answer->setFocus();
}

} // namespace knightfall
