#pragma once

#include "core/method/table_trace.h"

#include <QString>

namespace knightfall {

/// The textbook form that a solution in any language looks most like. It only chooses the lesson to open.
[[nodiscard]] Form formOfCode(const QString& source);

} // namespace knightfall
