#include "core/model/decimal.h"

#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>

namespace knightfall {
namespace {

Decimal decimalOfDouble(double value, int digits)
{
    std::array<char, 64> buffer{};
    char* end =
        std::to_chars(buffer.data(), &buffer.back(), value, std::chars_format::scientific, digits - 1).ptr;
    char* mark = std::find(buffer.data(), end, 'e');
    Decimal decimal{std::string(buffer.data(), mark)};
    std::erase(decimal.digits, '.');
    std::from_chars(mark[1] == '+' ? mark + 2 : mark + 1, end, decimal.exponent);
    return decimal;
}

Decimal decimalBeyondDouble(Real value, int digits)
{
    constexpr mp_bitcnt_t precision = 192;
    mpf_class wide(value.mantissa(), precision);
    if (value.exponent() < 0)
        wide >>= static_cast<mp_bitcnt_t>(-value.exponent());
    else
        wide <<= static_cast<mp_bitcnt_t>(value.exponent());
    mp_exp_t point = 0;
    std::string text = wide.get_str(point, 10, static_cast<std::size_t>(digits));
    text.resize(static_cast<std::size_t>(digits), '0');
    return {text, static_cast<int>(point) - 1};
}

} // namespace

Decimal Decimal::of(Real value, int digits)
{
    using Range = std::numeric_limits<double>;
    digits = std::clamp(digits, 1, 40);
    const bool fits = value.exponent() >= Range::min_exponent && value.exponent() <= Range::max_exponent;
    return fits ? decimalOfDouble(value.toDouble(), digits) : decimalBeyondDouble(value, digits);
}

Decimal Decimal::withoutTrailingZeros() const
{
    return {digits.substr(0, digits.find_last_not_of('0') + 1), exponent};
}

std::string Decimal::fixed() const
{
    if (exponent < 0)
        return "0." + std::string(static_cast<std::size_t>(-exponent - 1), '0') + digits;
    const auto whole = static_cast<std::size_t>(exponent) + 1;
    if (digits.size() <= whole)
        return digits + std::string(whole - digits.size(), '0');
    return digits.substr(0, whole) + '.' + digits.substr(whole);
}

std::string Decimal::scientific() const
{
    return Decimal{digits, 0}.fixed() + 'e' + std::to_string(exponent);
}

std::string toText(Real value, int digits)
{
    if (value.isZero())
        return "0";
    if (value.isInfinite())
        return "inf";
    const Decimal decimal = Decimal::of(value, digits).withoutTrailingZeros();
    return decimal.exponent < -4 || decimal.exponent >= 17 ? decimal.scientific() : decimal.fixed();
}

std::optional<double> readDouble(std::string_view text)
{
    const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
    int power = 0;
    if (mark < text.size()) {
        const std::string_view exponent =
            text.substr(mark + (text.substr(mark + 1).starts_with('+') ? 2 : 1));
        const char* end = exponent.data() + exponent.size();
        if (const auto [stop, error] = std::from_chars(exponent.data(), end, power);
            error != std::errc() || stop != end)
            return std::nullopt;
    }
    // Without its point, the number reads the same in every locale.
    std::string digits(text.substr(0, mark));
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    const std::size_t first = digits.starts_with('-') && point > 0 ? 1 : 0;
    if (digits.size() == first || digits.find_first_not_of("0123456789", first) != std::string::npos)
        return std::nullopt;
    const std::int64_t shift = power - static_cast<std::int64_t>(digits.size() - point);
    const double value = std::strtod((digits + 'e' + std::to_string(shift)).c_str(), nullptr);
    const bool underflows = value == 0 && digits.find_first_not_of('0', first) != std::string::npos;
    return std::isfinite(value) && !underflows ? std::optional(value) : std::nullopt;
}

} // namespace knightfall
