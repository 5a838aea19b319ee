#pragma once

#include "ui/languages/language.h"
#include "ui/method/program.h"
#include "ui/sheets/sheet.h"

namespace knightfall {

struct LessonSheetOptions {
    SheetSize size = wideSlide;
    /// Set for the screen. An export has the fixed colours of its theme.
    std::optional<QPalette> palette{};
    std::optional<Theme> theme{};
    /// If this is empty, the slide's title names the program and the case.
    QString title{};
};

/// One step of a program on a slide: its picture, the lines around the one at work, and what happens.
[[nodiscard]] Sheet lessonSheet(const std::shared_ptr<const Program>& program, const Language& language,
                                const LessonSheetOptions& options);

/// Where `program` is painted on its slide.
[[nodiscard]] ProgramRoom roomOn(const Sheet& lessonSheet, const Program& program);

} // namespace knightfall
