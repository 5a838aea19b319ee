#pragma once

// CSV with all seventeen digits, `\n` line ends and a decimal point, whatever the locale.

#include "ui/files/write/safe_write.h"

#include <knightfall/progress.h>
#include <knightfall/scenario.h>

#include "core/engine/request.h"

namespace knightfall {

/// `move,row,column,probability` for each square above 0, from `firstMove` to the scenario's last.
/// `needs` are those of the map. Lifetimes have no moves: their columns are `row,column,expected_moves`.
void writeLayerTable(SafeFile& file, const Scenario& scenario, Needs needs, int firstMove,
                     const Progress& progress);

/// The same with `numerator,denominator` added, in lowest terms. Not for lifetimes.
void writeExactLayerTable(SafeFile& file, const Scenario& scenario, Needs needs, int firstMove,
                          const Progress& progress);

/// `move,on_board,lost,reached` for every move.
void writeTotalsTable(SafeFile& file, const Scenario& scenario, const Progress& progress);

} // namespace knightfall
