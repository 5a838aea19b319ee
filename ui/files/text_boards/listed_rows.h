#pragma once

#include "ui/files/text_boards/board_rows.h"

namespace knightfall {

/// `1` for `1.`, `1.0` or `1.00e+00`, as NumPy and spreadsheets write it. Any other word stays as it is.
[[nodiscard]] std::u32string_view withoutZeroDecimals(std::u32string_view word);

/// Whether `text` has a bracket or a quote, and so is a piece of a program.
[[nodiscard]] bool isProgramText(std::u32string_view text);

/// The rows of the list in a piece of a program, in any language. Single characters in one pair of brackets
/// are a row, and so is each longer string, which may hold line ends. Comments, types and the declaration are
/// passed over. A second list is a problem.
[[nodiscard]] BoardRows rowsOfList(std::u32string_view text);

} // namespace knightfall
