#include "core/numbers/decimal.h"

#include <algorithm>
#include <array>
#include <bit>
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

/// Takes a `+` or `-` off the front, and returns 1 or -1.
int takeSign(std::string_view& text)
{
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
    return negative ? -1 : 1;
}

/// An exponent is held to three digits, so that a short text cannot ask for a huge number.
std::optional<int> readExponent(std::string_view text)
{
    const int sign = takeSign(text);
    int size = 0;
    if (!isDigits(text) || std::from_chars(text.data(), text.data() + text.size(), size).ec != std::errc() ||
        size > 999)
        return std::nullopt;
    return sign * size;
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

bool isDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return text.substr(0, 0);
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::optional<Numeral> readDecimal(std::string_view text)
{
    constexpr std::size_t mostDigits = 10'000;
    text = trimmed(text);
    const int sign = takeSign(text);
    const std::size_t mark = text.find_first_of("eE");
    const std::optional<int> exponent =
        mark == std::string_view::npos ? 0 : readExponent(text.substr(mark + 1));
    std::string digits(text.substr(0, std::min(mark, mostDigits + 2)));
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    if (!exponent || !isDigits(digits) || digits.size() > mostDigits)
        return std::nullopt;

    const int lastPlace = *exponent - static_cast<int>(digits.size() - point);
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned>(std::abs(lastPlace)));
    const mpq_class units(mpz_class(digits, 10) * sign);
    const std::size_t zeros = std::min(digits.find_first_not_of('0'), digits.size());
    return Numeral{.value = lastPlace < 0 ? mpq_class(units / power) : mpq_class(units * power),
                   .lastPlace = lastPlace,
                   .significantDigits = static_cast<int>(digits.size() - zeros)};
}

std::optional<Numeral> readRatio(std::string_view text)
{
    text = trimmed(text);
    if (const std::size_t bar = text.find('/'); bar != std::string_view::npos) {
        const auto top = readDecimal(text.substr(0, bar));
        const auto bottom = readDecimal(text.substr(bar + 1));
        if (!top || !bottom || bottom->value == 0)
            return std::nullopt;
        return Numeral{top->value / bottom->value};
    }
    const bool isPercentage = text.ends_with('%');
    std::optional<Numeral> number = readDecimal(text.substr(0, text.size() - (isPercentage ? 1 : 0)));
    if (number && isPercentage) {
        number->value /= 100;
        number->lastPlace = number->lastPlace.value_or(0) - 2;
    }
    return number;
}

std::optional<double> nearestDouble(const mpq_class& value)
{
    constexpr double largest = std::numeric_limits<double>::max();
    const mpq_class size = abs(value);
    if (size > largest)
        return std::nullopt;
    // GMP rounds towards 0. A tie goes to the even neighbour.
    const double below = size.get_d();
    const double above = std::nextafter(below, largest);
    const int comparedToMiddle = cmp(size - below, above - size);
    const bool isOdd = (std::bit_cast<std::uint64_t>(below) & 1U) != 0;
    const double nearest = comparedToMiddle > 0 || (comparedToMiddle == 0 && isOdd) ? above : below;
    return nearest == 0 && size != 0 ? std::nullopt : std::optional(sgn(value) * nearest);
}

} // namespace knightfall
