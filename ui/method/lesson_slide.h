#pragma once

#include "ui/method/call_figure.h"
#include "ui/method/listing.h"
#include "ui/method/table_figure.h"
#include "ui/sheets/slide_canvas.h"

namespace knightfall {

/// One step of the Method page on a slide: its picture, the lines of the program around the one at work, and
/// what happens, in words and as arithmetic.
class LessonSlide : public SlideCanvas {
public:
    /// Without a `title`, it names the program and the case.
    LessonSlide(LessonScene scene, Language language, const QString& title, const Surface& surface,
                std::optional<Theme> theme);

    /// Each is for its own kind of scene.
    [[nodiscard]] TableLayout tableLayout() const;
    [[nodiscard]] CallLayout callLayout() const;

    [[nodiscard]] QString description() const override;
    void paint(QPainter& painter) const override;

private:
    [[nodiscard]] const Case& problem() const;
    void paintProgram(QPainter& painter) const;
    void paintReturned(QPainter& painter, const CallScene& scene) const;

    LessonScene m_scene;
    Language m_language;
    QString m_title;
    QRectF m_titleArea;
    QRectF m_figure;
    QRectF m_code;
    QRectF m_position;
    QRectF m_sentence;
    QRectF m_result;
};

} // namespace knightfall
