#pragma once

#include "core/method/chance_table.h"
#include "core/method/typed_number.h"

#include <QString>

namespace knightfall {

/// The last table of `side` × `side` numbers in what a program has printed: as Python, NumPy, pandas, Java or
/// JavaScript print one, or row by row. Names, indexes, brackets and all other lines are passed over.
[[nodiscard]] std::optional<SquareTable<TypedNumber>> lastTableIn(const QString& output, int side);

} // namespace knightfall
