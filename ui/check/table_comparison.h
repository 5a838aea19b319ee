#pragma once

// The right table for a case, beside the solution's own where that is known.

#include "core/cases/problems.h"
#include "core/method/replay.h"

#include <QString>

namespace knightfall {

/// What a square should have, and what the solution has there.
struct ComparedValue {
    enum class State { Unknown, Right, Wrong };

    State state = State::Unknown;
    double expected = 0;
    double got = 0;
};

using ComparedValues = SquareTable<ComparedValue>;

struct TableComparison {
    /// What the tables hold, and where they first differ.
    QString finding;
    ComparedValues squares;
    /// Without the solution's table, only the expected values are set.
    bool hasOwn = false;
    /// Values are written over 8 to this power, where that is exact and short.
    int powerOfEight = 0;
};

/// Compares the last table in `output`. Empty if there is none, or if over 3/4 of its squares are wrong.
[[nodiscard]] std::optional<TableComparison> comparePrinted(const Case& asked, const QString& output);

/// Compares the table that has the replay's first wrong square. Empty if the replay has found none.
[[nodiscard]] std::optional<TableComparison> compareReplayed(const CodeReplay& replay);

/// What stands on each square after the case's last move.
[[nodiscard]] TableComparison rightTableOf(const ProblemCase& asked);

/// `value` to twelve significant digits.
[[nodiscard]] QString plainDecimal(double value);

} // namespace knightfall
