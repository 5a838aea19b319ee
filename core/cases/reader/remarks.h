#pragma once

// What people write around a case: comments, labels, answers, and remarks on how squares are counted.

#include <optional>
#include <string_view>

namespace knightfall {

/// The comment that `text` ends with, from its mark on.
[[nodiscard]] std::optional<std::string_view> commentIn(std::string_view text);

/// `text` without what leads up to a case, and without an answer or a remark that follows with no separator.
[[nodiscard]] std::string_view withoutSurroundings(std::string_view text);

/// Whether `text` has words such as "1-based" or "counted from 1" anywhere.
[[nodiscard]] bool mentionsFromOne(std::string_view text);
/// Whether such words stand by themselves, or right after a name or a value, and so leave no doubt.
[[nodiscard]] bool saysFromOne(std::string_view text);

} // namespace knightfall
