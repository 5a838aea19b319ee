#pragma once

#include "core/scenario/region.h"

#include <knightfall/layer.h>

namespace knightfall {

/// A field with these values, all of which are in `region`, and 0 elsewhere.
[[nodiscard]] Field buildField(Region region, std::span<const std::pair<Square, Real>> values);

/// Every value of `field` ÷ `divisor`, which must be above 0.
[[nodiscard]] Field dividedField(const Field& field, Real divisor);

} // namespace knightfall
