#include "core/lesson/typed_number.h"

#include "core/model/decimal.h"
#include "core/model/notation.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace knightfall {
namespace {

std::optional<TypedNumber> readDecimal(std::string_view typed)
{
    std::string text = lowerCase(trimmed(typed));
    std::ranges::replace(text, ',', '.');
    if (text.starts_with('+'))
        text.erase(0, 1);
    const std::optional<double> value = readDouble(text);
    if (!value)
        return std::nullopt;
    TypedNumber number{*value};

    const char* end = text.data() + text.size();
    const std::size_t mark = text.find('e');
    int power = 0;
    if (mark != std::string::npos)
        std::from_chars(text.data() + mark + (text[mark + 1] == '+' ? 2 : 1), end, power);
    std::string digits = text.substr(0, mark);
    const std::size_t point = digits.find('.');
    const std::size_t decimals = point == std::string::npos ? 0 : digits.size() - point - 1;
    number.lastPlace = std::pow(10.0, power - static_cast<double>(decimals));
    std::erase(digits, '.');
    number.significantDigits =
        static_cast<int>(digits.size() - std::min(digits.find_first_not_of("-0"), digits.size()));
    return number;
}

} // namespace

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
    text = trimmed(text);
    if (const std::size_t bar = text.find('/'); bar != std::string_view::npos) {
        const auto top = readDecimal(text.substr(0, bar));
        const auto bottom = readDecimal(text.substr(bar + 1));
        if (!top || !bottom || !std::isfinite(top->value / bottom->value))
            return std::nullopt;
        return TypedNumber{top->value / bottom->value};
    }
    const bool isPercentage = text.ends_with('%');
    std::optional<TypedNumber> number = readDecimal(text.substr(0, text.size() - (isPercentage ? 1 : 0)));
    if (number && isPercentage) {
        number->value /= 100;
        number->lastPlace /= 100;
    }
    return number;
}

} // namespace knightfall
