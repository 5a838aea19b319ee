#pragma once

// Mistakes and clues in words.

#include "core/mistakes/clues.h"
#include "core/mistakes/diagnosis.h"

#include <QStringList>

namespace knightfall {

/// The name that scripts get, such as `wrong-move`. Mistakes of one kind share it.
[[nodiscard]] QString keyOf(Mistake mistake);

/// What is wrong, and what to look at.
[[nodiscard]] QString adviceOn(const Diagnosis& diagnosis);

/// A sentence for each clue that says something. The list may be empty.
[[nodiscard]] QStringList sentencesFor(const Clues& clues, const Problem& problem);

} // namespace knightfall
