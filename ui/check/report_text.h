#pragma once

#include "ui/check/checker.h"
#include "ui/check/neighbour_check.h"

namespace knightfall {

/// The verdict, a map of the starts that fail, and the mistake or else the clues to it.
[[nodiscard]] QString reportText(const Verdict& verdict);

[[nodiscard]] QByteArray reportJson(const CheckReport& report);
[[nodiscard]] QByteArray reportJson(const NeighbourReport& report);
/// For a solution that could not be run.
[[nodiscard]] QByteArray refusalJson(const QString& reason);

} // namespace knightfall
