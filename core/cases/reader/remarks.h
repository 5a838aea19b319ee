#pragma once

// What people write around a case: comments, labels, answers, and remarks on how squares are counted.

#include <optional>
#include <string_view>

namespace knightfall {

/// The first comment in `text` outside double quotes, from its mark to the end of its line.
[[nodiscard]] std::optional<std::string_view> commentIn(std::string_view text);

/// `text` without what leads up to a case, and without an answer or a remark that follows with no separator.
[[nodiscard]] std::string_view withoutSurroundings(std::string_view text);

/// Whether `text` has words such as "1-based" or "counted from 1" anywhere.
[[nodiscard]] bool mentionsFromOne(std::string_view text);
/// Whether "1-based" or the like stands by itself, or right after a name or a value, and so leaves no doubt.
[[nodiscard]] bool saysFromOne(std::string_view text);

} // namespace knightfall
