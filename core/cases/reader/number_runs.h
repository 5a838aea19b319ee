#pragma once

// Rows of numbers, and the few ways to read them.

#include "core/cases/reader/findings.h"
#include "core/cases/reader/rows.h"

namespace knightfall {

/// Reads the run of `Numbers` rows that `rows` stands before, and leaves it after them. A lone number at the
/// top may be their count. If no row is long enough for a case, the numbers flow from row to row. Otherwise
/// each row is a case, which may start in any column that leaves room for it; those are the readings.
///
/// Throws `InputError` if two readings give different valid cases.
void readNumberRun(CaseRowReader& rows, const std::optional<CaseHeader>& header,
                   const CaseConvention& convention, Findings& findings);

} // namespace knightfall
