#pragma once

// The values of a picture as a table for a document, under its title and above its answer.

#include "ui/picture/picture.h"

namespace knightfall {

enum class Markup {
    /// A part to `\input` or paste, which needs no package. Mathematical signs become commands, and any
    /// other character that the document cannot set becomes a question mark there.
    Latex,
    /// With a table as GitHub and Pandoc read it.
    Markdown,
};

/// The cells of `blanks` are left empty, and with them the answer. Whatever `title` and the picture's
/// captions hold stays text.
[[nodiscard]] QString handoutText(const Picture& picture, const QString& title, Markup markup,
                                  const std::set<Square>& blanks);

} // namespace knightfall
