#pragma once

#include "ui/files/text_boards/board_rows.h"

namespace knightfall {

/// Shortens a one-digit number as NumPy and spreadsheets write it: `1.`, `1.0` and `1.00e+00` become `1`. Any
/// other word, even `12.0`, stays as it is.
[[nodiscard]] std::u32string_view withoutZeroDecimals(std::u32string_view word);

/// Whether `text` has a bracket or a quote, and so is taken for source code.
[[nodiscard]] bool isProgramText(std::u32string_view text);

/// The rows of a list in source code of any language. `[0, 1, 0]` and `['.', '#']` are one row each, and
/// `["..#", "#.."]` is two. A string that holds line ends comes back as one row. Comments, types and the
/// declaration are skipped. A second list sets `BoardRows::problem`.
[[nodiscard]] BoardRows rowsOfList(std::u32string_view text);

} // namespace knightfall
