#pragma once

#include "ui/method/call_figure.h"
#include "ui/method/table_figure.h"

#include <QWidget>

namespace knightfall {

class Lesson;

/// A click on a square or a call goes to its step; in practice it picks a square.
void clickTables(Lesson& lesson, const TableLayout& layout, QPointF point);
void clickCalls(Lesson& lesson, const CallLayout& layout, QPointF point);

/// The lesson's picture.
class LessonView : public QWidget {
    Q_OBJECT

public:
    explicit LessonView(Lesson& lesson);

    [[nodiscard]] TableLayout tableLayout() const;
    [[nodiscard]] CallLayout callLayout() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Lesson& m_lesson;
};

} // namespace knightfall
