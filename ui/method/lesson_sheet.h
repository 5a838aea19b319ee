#pragma once

#include "ui/languages/language.h"
#include "ui/method/program.h"
#include "ui/sheets/slide_canvas.h"

#include <QPainter>

namespace knightfall {

/// One step of the Method page on a slide: its picture, the lines of the program around the one at work, and
/// what happens, in words and as arithmetic.
class LessonSlide : public SlideCanvas {
public:
    /// Without a `title`, it names the program and the case.
    LessonSlide(std::shared_ptr<const Program> program, const Language& language, const QString& title,
                const Surface& surface, std::optional<Theme> theme);

    [[nodiscard]] ProgramRoom room() const { return {m_figure, m_result}; }

    [[nodiscard]] QString description() const override;
    void paint(QPainter& painter) const override;

private:
    void paintProgram(QPainter& painter) const;

    std::shared_ptr<const Program> m_program;
    const Language& m_language;
    QString m_title;
    QRectF m_titleArea;
    QRectF m_figure;
    QRectF m_code;
    QRectF m_position;
    QRectF m_sentence;
    QRectF m_result;
};

} // namespace knightfall
