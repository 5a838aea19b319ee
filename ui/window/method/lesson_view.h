#pragma once

#include "ui/method/program.h"
#include "ui/window/method/lesson.h"

#include <QWidget>

namespace knightfall {

/// The shown program's picture.
class LessonView : public QWidget {
    Q_OBJECT

public:
    explicit LessonView(Lesson& lesson);

    [[nodiscard]] ProgramRoom room() const { return {rect().marginsRemoved(margins::bar)}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Lesson& m_lesson;
};

} // namespace knightfall
