#pragma once

#include "core/method/chance_table.h"
#include "core/method/typed_number.h"

namespace knightfall {

/// What a learner's table is taken to be.
struct TableReading {
    /// Whether it has the chance of surviving from each square, and not that of standing there.
    bool backward = false;
    bool countsPaths = false;
    bool transposed = false;
    int move = 0;

    friend bool operator==(const TableReading&, const TableReading&) = default;
};

struct TableReview {
    TableReading reading;
    /// The right table in that reading, and where the learner's differs from it by more than rounding.
    ChanceTable expected;
    std::vector<Square> wrong{};
};

/// Finds a reading in which the table is right, and prefers the case's own move. If there is none, it takes
/// the nearest reading for that move. The table must be as large as the case's board.
[[nodiscard]] TableReview reviewTable(const Case& of, const SquareTable<TypedNumber>& table);

} // namespace knightfall
