#pragma once

#include "core/method/typed_number.h"

namespace knightfall {

/// Reads a number, or numbers joined by `+ - * / × ÷` and brackets, such as `(1/8 + 1/8) / 8`. Empty for
/// anything else. The result is exact if all its numbers are whole.
[[nodiscard]] std::optional<TypedNumber> readArithmetic(std::string_view text);

} // namespace knightfall
