#pragma once

#include "ui/sheets/sheet.h"
#include "ui/window/widgets/canvas.h"

#include <QTimer>

#include <optional>

namespace knightfall {

class BoardTools;
class Experiments;
class Inspector;
class Lesson;
class Notices;
class Pages;
class WalkView;

/// The walk, or the Method page, as one slide that fills the screen. It is the slide that an export makes.
///
/// The window's keys go on working. B hides or shows the answer, as does the full stop that a clicker sends.
/// C toggles the chart, ? lists the keys, and Esc leaves.
class Presenter : public Canvas {
    Q_OBJECT

public:
    Presenter(WalkView& view, Inspector& inspector, BoardTools& tools, const Experiments& experiments,
              Lesson& lesson, const Pages& pages, const Notices& notices);

signals:
    void leaveRequested();

protected:
    [[nodiscard]] std::optional<Sheet> makeSheet() const override;
    void paintOver(QPainter& painter, const Sheet& sheet) const override;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] bool showsLesson() const;

    [[nodiscard]] bool hidesAnswer() const;
    void addKeys();
    void toggleChart();
    void clickWalk(const Sheet& shown, QPointF point, Qt::MouseButton button);
    void say(const QString& text);
    void sayKeys();

    WalkView& m_view;
    Inspector& m_inspector;
    BoardTools& m_tools;
    const Experiments& m_experiments;
    Lesson& m_lesson;
    const Pages& m_pages;

    /// Shown at the foot of the screen while the timer runs.
    QString m_message;
    QTimer m_messageTimer;
};

} // namespace knightfall
