#pragma once

#include "core/method/table_trace.h"
#include "core/method/typed_number.h"

#include <set>

namespace knightfall {

/// How a learner did at working out one square.
struct Marking {
    enum class Value { Right, NotDivided, DividedByCount, RightForThePicks, TooCoarse, Wrong };

    Value value = Value::Wrong;
    /// Sources that hold something and were not picked. Those that hold 0 may be left out.
    std::vector<Square> missed{};
    /// Picks that are no knight's move away.
    std::vector<Square> strays{};
};

/// `step` must fill a square. A decimal is right within 1%, since it is worked out from rounded values.
[[nodiscard]] Marking mark(const TableTrace& trace, const TableStep& step, const std::set<Square>& picks,
                           const TypedNumber& answer);

} // namespace knightfall
