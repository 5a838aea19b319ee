#pragma once

// The values of a picture as a table for a document, under its title and above its answer.

#include "ui/files/document.h"
#include "ui/picture/comparison.h"

namespace knightfall {

enum class Markup {
    /// A part to `\input` or paste, which needs no package. Mathematical signs become commands, and any
    /// other character that the document cannot set becomes a question mark there.
    Latex,
    /// With a table as GitHub and Pandoc read it.
    Markdown,
};

/// A table for each picture. The cells of `blanks` are left empty, and with them the answer. Whatever the
/// captions hold stays text.
[[nodiscard]] QString handoutText(const Pictures& pictures, Markup markup,
                                  const std::set<Square>& blanks = {});

/// The first walk's transition matrix, in the unit that the view has. Throws what `TransitionMatrix` throws.
[[nodiscard]] QString matrixText(const Document& document, Markup markup);

} // namespace knightfall
