#pragma once

// The words and numbers of a transition matrix, for the window, pictures, tables and the clipboard alike.

#include "core/long_run/transition_matrix.h"
#include "ui/text/number_text.h"
#include "ui/text/square_names.h"

namespace knightfall {

/// The matrix that goes with the view's question. Throws what `TransitionMatrix()` throws.
[[nodiscard]] TransitionMatrix matrixFor(const Scenario& scenario, const ViewOptions& view);

/// What the entries are, as the start of a sentence.
[[nodiscard]] QString matrixCaption(const TransitionMatrix& matrix);

/// As short as can be: the square's own name, `e4`, or `lost`.
[[nodiscard]] QString stateName(const TransitionMatrix& matrix, int index, const SquareNames& names);

[[nodiscard]] Amount amountAt(const TransitionMatrix& matrix, Square entry);
/// The unit of the entries, if the user has chosen `chosen`.
[[nodiscard]] Unit unitOfEntries(const TransitionMatrix& matrix, Unit chosen);
/// An entry in the unit from `unitOfEntries()`. A fraction that is longer than `room` gives way to a decimal.
[[nodiscard]] QString entryText(const TransitionMatrix& matrix, Square entry, Unit chosen, int digits,
                                FractionRoom room);

} // namespace knightfall
