#pragma once

// Numbers and texts for the tests, in the core's own types.

#include <knightfall/real.h>

#include <gmpxx.h>

#include <functional>
#include <string>
#include <vector>

namespace knightfall::testing {

/// A number of any size from its decimal text, or from a fraction such as `1/16`.
[[nodiscard]] mpf_class parseNumber(const std::string& text);

/// |actual − expected| ÷ expected. Infinite if only one of them is 0.
[[nodiscard]] double relativeError(Real actual, const mpf_class& expected);
[[nodiscard]] double relativeError(const mpf_class& actual, const mpf_class& expected);
[[nodiscard]] mpf_class wide(Real value);

/// The message of the `InputError` that `action` throws, or `(not refused)`.
[[nodiscard]] std::string refusalOf(const std::function<void()>& action);

using Texts = std::vector<std::string>;

[[nodiscard]] Texts split(std::string_view text, char separator);
/// The rows of tests/data/classic.csv below its header: n, k, row, column, on the board, and lost.
[[nodiscard]] std::vector<Texts> classicRows();

} // namespace knightfall::testing
