#pragma once

// What Qt's JSON parser does not say: the slips that people make when they type JSON, and keys given twice.

#include <string_view>

namespace knightfall {

/// Throws an `InputError` for the first of these in `text`: single quotes, a comment, a trailing comma, a key
/// without quotes, a key that its object has already, or an end that comes too soon. It looks no further
/// than byte `end`, where the parser has found a fault of its own.
void refuseJsonFaults(std::string_view text, std::size_t end);

/// `line 2, column 7`, in characters.
[[nodiscard]] std::string placeInText(std::string_view text, std::size_t byte);

} // namespace knightfall
