#pragma once

#include "ui/method/lesson_sheet.h"
#include "ui/sheets/walk_sheet.h"

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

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
/// The window's keys go on working. Its own are B or the full stop, which a clicker sends, to hide the
/// answer; C for the chart; and Esc.
class Presenter : public QWidget {
    Q_OBJECT

public:
    Presenter(WalkView& view, Inspector& inspector, BoardTools& tools, const Experiments& experiments,
              Lesson& lesson, const Pages& pages, const Notices& notices);

    /// What is on screen. Null before the first picture.
    [[nodiscard]] std::shared_ptr<const Drawing> slide() const;
    /// Where a square of the walk's board is. The walk must be shown.
    [[nodiscard]] QRectF rectOf(Square square) const;

signals:
    void leaveRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] bool showsLesson() const;
    [[nodiscard]] SlideCanvas::Surface surface() const;
    [[nodiscard]] std::unique_ptr<WalkSlide> walkSlide() const;
    [[nodiscard]] std::unique_ptr<LessonSlide> lessonSlide() const;
    /// Logical units of `slide` to units of this widget.
    [[nodiscard]] double scaleOf(const Drawing& slide) const;
    [[nodiscard]] bool hidesAnswer() const;
    void addKeys();
    void toggleChart();
    void takePicture();
    void redraw();
    void clickWalk(const WalkSlide& shown, const QMouseEvent& event);
    void clickLesson(const LessonSlide& shown, const QMouseEvent& event);
    void say(const QString& text);
    void sayKeys();
    void paintDroppedPiece(QPainter& painter) const;
    void paintMessage(QPainter& painter) const;

    WalkView& m_view;
    Inspector& m_inspector;
    BoardTools& m_tools;
    const Experiments& m_experiments;
    Lesson& m_lesson;
    const Pages& m_pages;

    /// Both are null when they are out of date, and are made again when they are wanted.
    mutable std::shared_ptr<const Drawing> m_slide;
    QImage m_image;
    SharedPicture m_picture;
    /// The slide of the move before, which fades while the mass is in flight.
    QImage m_before;
    QVariantAnimation m_motion;
    Drawing::Flight m_flight;

    /// Shown at the foot of the screen while the timer runs.
    QString m_message;
    QTimer m_messageTime;
};

} // namespace knightfall
