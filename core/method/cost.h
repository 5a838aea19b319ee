#pragma once

#include "core/cases/batch.h"
#include "core/method/form.h"

#include <vector>

namespace knightfall {

/// What a program takes for one case. The counts are exact up to 2^53.
struct Cost {
    /// The calls of a recursion, or the jumps that a table's loop looks at.
    double steps = 0;
    /// The most that the program holds at once: calls under way, entries of the memo, or squares of tables.
    double held = 0;
};

[[nodiscard]] Cost costOf(Form form, const Case& of);

/// The calls that one of the two recursions makes for each number of moves, from 0 to the case's own.
[[nodiscard]] std::vector<double> callsByMoves(Form form, const Case& of);

} // namespace knightfall
