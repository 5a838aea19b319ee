#pragma once

// What the core's tests and the Qt tests share. It needs neither doctest nor Qt.

#include <knightfall/real.h>

#include <gmpxx.h>

#include <functional>
#include <string>

namespace knightfall::testing {

/// A number of any size from its decimal text, or from a fraction such as `1/16`.
[[nodiscard]] mpf_class parseNumber(const std::string& text);

/// |actual − expected| ÷ expected. Infinite if only one of them is 0.
[[nodiscard]] double relativeError(Real actual, const mpf_class& expected);
[[nodiscard]] double relativeError(const mpf_class& actual, const mpf_class& expected);
[[nodiscard]] mpf_class wide(Real value);

/// The message of the `InputError` that `action` throws, or `(not refused)`.
[[nodiscard]] std::string refusalOf(const std::function<void()>& action);

} // namespace knightfall::testing
