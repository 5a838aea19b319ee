#include "ui/window/method/lesson_view.h"

#include "ui/text/tr.h"
#include "ui/window/method/lesson.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>

namespace knightfall {

LessonView::LessonView(Lesson& lesson) : m_lesson(lesson)
{
    setAccessibleName(tr("Lesson"));
    setMinimumSize(420, 170);
    connect(&lesson, &Lesson::changed, this, qOverload<>(&QWidget::update));
}

TableLayout LessonView::tableLayout() const
{
    return TableLayout::within(rect().adjusted(10, 6, -14, 0), m_lesson.tables().trace->problem().side);
}

CallLayout LessonView::callLayout() const
{
    return CallLayout::within(rect().adjusted(12, 6, -4, 0));
}

void LessonView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Style style({}, devicePixelRatio(), palette());
    if (m_lesson.algorithm() == Algorithm::BottomUp)
        paintTables(painter, tableLayout(), m_lesson.tables(), style);
    else
        paintCalls(painter, callLayout(), m_lesson.calls(), style);
}

void LessonView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (m_lesson.algorithm() == Algorithm::BottomUp)
        clickTables(m_lesson, tableLayout(), event->position());
    else
        clickCalls(m_lesson, callLayout(), event->position());
}

void clickTables(Lesson& lesson, const TableLayout& layout, QPointF point)
{
    const TableScene& scene = lesson.tables();
    if (const auto written = layout.after.squareAt(point))
        lesson.seek(scene.trace->stepFilling(scene.newMove(), *written));
    else if (const auto read = layout.before.squareAt(point); read && scene.exercise)
        lesson.togglePick(*read);
    else if (read)
        lesson.seek(scene.trace->stepFilling(scene.newMove() - 1, *read));
}

void clickCalls(Lesson& lesson, const CallLayout& layout, QPointF point)
{
    if (layout.overview.contains(point)) {
        const double share = (point.x() - layout.overview.left()) / layout.overview.width();
        lesson.seek(mpz_class(share * lesson.lastStep().get_d()));
        return;
    }
    for (const CallBox& box : callBoxes(layout.calls, lesson.calls())) {
        if (box.rect.contains(point))
            lesson.seek(lesson.calls().tree->numberOf(box.step));
    }
}

} // namespace knightfall
