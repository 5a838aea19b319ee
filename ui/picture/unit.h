#pragma once

#include "core/numbers/amount.h"

namespace knightfall {

/// What an amount is written as. The first four are ways to write a chance; the last is for any mean.
enum class Unit { Percent, Decimal, Fraction, Paths, Moves };

} // namespace knightfall
