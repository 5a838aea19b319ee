#pragma once

#include "core/method/chance_table.h"
#include "core/method/table_meaning.h"
#include "core/method/typed_number.h"

namespace knightfall {

struct TableReview {
    /// What the learner's table is taken to be.
    TableMeaning meaning;
    int move = 0;
    bool isTransposed = false;
    /// The right table in this reading, and the squares where the learner's differs by more than rounding.
    ChanceTable expected;
    std::vector<Square> wrong{};
};

/// Finds a reading in which the table is right, and prefers the case's own move. If there is none, it takes
/// the nearest reading for that move. The table must be as large as the case's board.
[[nodiscard]] TableReview reviewTable(const Case& of, const SquareTable<TypedNumber>& table);

} // namespace knightfall
