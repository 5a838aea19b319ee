#pragma once

// For the core's tests, which use doctest. `CAPTURE(scenario)` prints a random scenario if a check fails.

#include "tests/support/plain_checks.h"

#include <knightfall/scenario.h>

#include <doctest/doctest.h>

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace knightfall {

/// As the options of `knightfall solve`.
std::ostream& operator<<(std::ostream& out, const Scenario& scenario);
std::ostream& operator<<(std::ostream& out, Real value);

} // namespace knightfall

namespace knightfall::testing {

using Texts = std::vector<std::string>;

[[nodiscard]] Texts split(std::string_view text, char separator);

/// The rows of tests/data/classic.csv below its header: n, k, row, column, on the board, and lost.
[[nodiscard]] std::vector<Texts> classicRows();

} // namespace knightfall::testing

#define VERIFY_CLOSE(actual, expected, tolerance) REQUIRE_LE(relativeError(actual, expected), tolerance)

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const std::string searched = text;                                                                   \
        REQUIRE_MESSAGE(searched.find(part) != std::string::npos, "the text is: ", searched);                \
    } while (false)
