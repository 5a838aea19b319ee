#pragma once

// The words above a picture that stands alone.

#include "ui/picture/comparison.h"

namespace knightfall {

/// `text` on one line, with `…` after `length` characters. A file may hold any amount of text.
[[nodiscard]] QString shortened(const QString& text, qsizetype length);

/// The writer's title, or else the walk's name.
[[nodiscard]] QString titleOf(const Picture& picture);

/// The writer's statement of the problem, or else the program's.
[[nodiscard]] QString problemOf(const Picture& picture);

/// `Knight on 8×8 from e4, move 4`. It has none of the writer's words, and no answer.
[[nodiscard]] QString descriptionOf(const Picture& picture);

/// The title of walk A, or `Two walks compared` for a comparison to which the writer has given none.
[[nodiscard]] QString titleOf(const Pictures& pictures);

/// The question in words. If the words differ between two compared walks, both questions are given.
[[nodiscard]] QString questionOf(const Pictures& pictures);

/// `A` or `B`
[[nodiscard]] QString walkLetter(WhichWalk which);

/// `title` for something that is shown for A alone. In a comparison, it begins with `In A:`.
[[nodiscard]] QString aboutMainWalk(const Pictures& pictures, const QString& title);

/// The name of one walk of a comparison, with what tells it from the other. B keeps a title of its own.
[[nodiscard]] QString comparedName(const Pictures& pictures, WhichWalk which);

} // namespace knightfall
