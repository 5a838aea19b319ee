#include "core/method/typed_number.h"

#include "core/numbers/decimal.h"

#include <algorithm>
#include <cmath>

namespace knightfall {

bool TypedNumber::equals(double other) const
{
    return std::isfinite(other) && std::abs(value - other) <= 1e-12 * std::abs(other);
}

bool TypedNumber::isRounded(double other, int fewestDigits) const
{
    return equals(other) ||
           (significantDigits >= fewestDigits && std::abs(value - other) <= lastPlace * 0.5001);
}

std::optional<TypedNumber> readTypedNumber(std::string_view text)
{
    std::string withPoint(text);
    std::ranges::replace(withPoint, ',', '.');
    const std::optional<Numeral> number = readRatio(withPoint);
    if (!number)
        return std::nullopt;
    const std::optional<double> value = nearestDouble(number->value);
    if (!value)
        return std::nullopt;
    return TypedNumber{.value = *value,
                       .lastPlace = number->lastPlace ? std::pow(10.0, *number->lastPlace) : 0,
                       .significantDigits = number->significantDigits};
}

} // namespace knightfall
