#include "ui/window/method/lesson_view.h"

#include "ui/text/tr.h"

#include <QMouseEvent>
#include <QPainter>

namespace knightfall {

LessonView::LessonView(Lesson& lesson) : m_lesson(lesson)
{
    setAccessibleName(tr("Lesson"));
    setMinimumSize(420, 170);
    connect(&lesson, &Lesson::changed, this, qOverload<>(&QWidget::update));
}

void LessonView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_lesson.program().paint(painter, room(), Style({}, devicePixelRatio(), palette()));
}

void LessonView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_lesson.click(room(), event->position());
}

} // namespace knightfall
