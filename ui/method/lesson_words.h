#pragma once

// The lesson: what each form of the program changes, and what it costs.

#include "core/method/cost.h"

#include <QString>

namespace knightfall {

/// `Follow every path`
[[nodiscard]] QString nameOf(Form form);

/// What the form changes, and why it takes the time that it does.
[[nodiscard]] QString ideaOf(Form form, const Case& of);

/// One cost of a program.
struct CostText {
    /// `Time k·n²`
    QString formula;
    /// For the case: `4,641 calls`.
    QString count;
};

/// The time, and then the space.
[[nodiscard]] std::array<CostText, 2> costTextsOf(Form form, const Case& of);

/// A case that would show the form's point better, with the words for the button that opens it.
struct ClearerCase {
    Case problem;
    QString offer;
};

/// Empty if `shown` is clear enough.
[[nodiscard]] std::optional<ClearerCase> clearerCaseFor(Form form, const Case& shown);

} // namespace knightfall
