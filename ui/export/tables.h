#pragma once

// CSV with all seventeen digits, `\n` line ends and a decimal point, whatever the locale. With
// `Digits::Fractions`, a table gains the columns `numerator,denominator`, in lowest terms.

#include "core/frames/request.h"
#include "ui/files/safe_write.h"

namespace knightfall {

/// What the chances of standing on a square are out of.
enum class Among { AllWalks, Survivors };

/// A row for each square above 0: from `firstMove` to the scenario's last, or once for a map of the long run.
void writeLayerTable(Sink& sink, const Scenario& scenario, const Needs& needs, int firstMove, Digits digits,
                     const Progress& progress, Among among = Among::AllWalks);

/// A row for every move.
void writeTotalsTable(Sink& sink, const Scenario& scenario, const Progress& progress);

/// A row for each square that a walk goes on from and each of its landings, those that end the walk included.
void writeMatrixTable(Sink& sink, const Scenario& scenario, Digits digits, const Progress& progress);

} // namespace knightfall
