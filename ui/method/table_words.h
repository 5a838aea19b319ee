#pragma once

// What the programs with tables say, each in the names of its own listing.

#include "ui/method/table_state.h"

#include <QString>

namespace knightfall {

/// A square of a table: `before[0][1]`.
[[nodiscard]] QString entryName(const QString& table, Square square);

/// What a step that fills works out: an entry, or `share`.
[[nodiscard]] QString resultName(const TableState& state);

[[nodiscard]] QString stepSentence(const TableState& state);

} // namespace knightfall
