#pragma once

#include <knightfall/scenario.h>

#include <string_view>

namespace knightfall {

/// Whether `text` is meant as a map, with or without mistakes: nearly all of it is a map's symbols.
[[nodiscard]] bool looksLikeTextMap(std::string_view text);

/// Reads a map with a line for each row, and perhaps a first line of sizes: `#` hole; `.` `F` `O` free;
/// `@` `S` `A` start; `$` `G` `%` goal; `*` `H` trap. Rows may be quoted, as in a program's list, or have a
/// blank, tab or comma between their squares. The piece is a wazir that picks only legal moves. Throws an
/// `InputError` that names the line.
[[nodiscard]] Scenario parseTextMap(std::string_view text);

} // namespace knightfall
