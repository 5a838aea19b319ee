#pragma once

#include "ui/check/checker.h"
#include "ui/check/verdict.h"

namespace knightfall {

/// The verdict, a map of the starts that fail, the mistake or else the clues to it, and the tables.
[[nodiscard]] QString reportText(const Verdict& verdict);

/// What stands above a verdict's `printLine`.
[[nodiscard]] QString adviceToPrint();

[[nodiscard]] QByteArray reportJson(const CheckReport& report);
/// The JSON report for a solution that could not be run.
[[nodiscard]] QByteArray refusalJson(const QString& reason);

} // namespace knightfall
