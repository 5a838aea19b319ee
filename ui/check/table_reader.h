#pragma once

#include "core/method/chance_table.h"
#include "core/method/typed_number.h"

#include <QString>

namespace knightfall {

/// Reads a table of `side` × `side` numbers as Python, NumPy, pandas, Java, JavaScript or a spreadsheet
/// prints it. Names, indexes and brackets are passed over. Of several tables, as in all of `dp`, it takes the
/// last. Throws an `InputError` that says what does not fit.
[[nodiscard]] SquareTable<TypedNumber> readTable(const QString& text, int side);

} // namespace knightfall
