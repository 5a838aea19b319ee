#include "core/model/move_notation.h"

#include "core/model/big_numbers.h"

#include <numeric>

namespace knightfall {
namespace {

/// The exact value of `3`, `0.6`, `.6` or `6e-1`.
std::optional<mpq_class> readDecimal(std::string_view text)
{
    text = trimmed(text);
    int exponent = 0;
    if (const std::size_t mark = text.find_first_of("eE"); mark != std::string_view::npos) {
        const auto written = readWhole(text.substr(mark + 1));
        if (!written || *written < -99 || *written > 99)
            return std::nullopt;
        exponent = static_cast<int>(*written);
        text = text.substr(0, mark);
    }
    const bool negative = text.starts_with('-');
    std::string digits(text.substr(negative || text.starts_with('+') ? 1 : 0));
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        exponent -= static_cast<int>(digits.size() - point);
    }
    if (digits.empty() || digits.size() > 100 || digits.find_first_not_of("0123456789") != std::string::npos)
        return std::nullopt;
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned>(std::abs(exponent)));
    const mpq_class value(mpz_class(digits, 10) * (negative ? -1 : 1));
    return exponent < 0 ? mpq_class(value / power) : mpq_class(value * power);
}

std::optional<mpq_class> readRatio(std::string_view text)
{
    text = trimmed(text);
    const bool percent = text.ends_with('%');
    const std::size_t bar = percent ? text.size() - 1 : text.find('/');
    const auto numerator = readDecimal(text.substr(0, bar));
    const auto denominator = percent                         ? mpq_class(100)
                             : bar == std::string_view::npos ? mpq_class(1)
                                                             : readDecimal(text.substr(bar + 1));
    if (!numerator || !denominator || *denominator == 0)
        return std::nullopt;
    return mpq_class(*numerator / *denominator);
}

Offset parseMove(std::string_view what, std::string_view text)
{
    if (const auto named = findName(text, moveNames))
        return *named;
    const std::size_t comma = text.find(',');
    const auto rows = readWhole(text.substr(0, comma));
    const auto columns = comma == std::string_view::npos ? std::nullopt : readWhole(text.substr(comma + 1));
    if (!rows || !columns)
        refuse(what, text, "is not a move; use ROWS,COLUMNS, or " + listOf(moveNames));
    if (std::min(*rows, *columns) < -limits::leap || std::max(*rows, *columns) > limits::leap)
        refuse(what, text,
               "is too long a move; use up to " + std::to_string(limits::leap) + " rows and columns");
    return {static_cast<int>(*rows), static_cast<int>(*columns)};
}

} // namespace

Step parseStep(std::string_view what, std::string_view text)
{
    const std::size_t colon = text.find(':');
    const Offset offset = parseMove(what, text.substr(0, colon));
    if (colon == std::string_view::npos)
        return {offset.rows, offset.columns};
    return parseWeight(std::string(what) + ' ' + toText(offset) + ": the weight", text.substr(colon + 1),
                       offset);
}

Step parseWeight(std::string_view what, std::string_view text, Offset offset)
{
    const std::optional<mpq_class> weight = readRatio(text);
    if (!weight)
        refuse(what, text, "is not a number such as 3, 0.6 or 2/3");
    if (*weight <= 0)
        refuse(what, text, "must be above 0; leave out a move that is never made");
    if (std::max(weight->get_num(), weight->get_den()) > toInteger(limits::totalWeight))
        refuse(what, text, "has too many digits; use up to 18");
    return {offset.rows, offset.columns, toInt64(weight->get_num()), toInt64(weight->get_den())};
}

std::string toText(Offset offset)
{
    const std::string_view name = nameOf(offset, moveNames);
    return name.empty() ? toText(Square{offset.rows, offset.columns}) : std::string(name);
}

std::string toText(const Step& step)
{
    return toText(offsetOf(step)) +
           (step.weight == step.divisor ? "" : ':' + ratioText(step.weight, step.divisor));
}

std::string ratioText(Weight numerator, Weight denominator)
{
    constexpr Weight tenThousand = 10'000;
    const Weight common = std::gcd(numerator, denominator);
    numerator /= common;
    denominator /= common;
    if (denominator == 1)
        return std::to_string(numerator);
    if (tenThousand % denominator != 0)
        return std::to_string(numerator) + '/' + std::to_string(denominator);
    const std::string decimals =
        std::to_string(tenThousand + numerator % denominator * (tenThousand / denominator));
    return std::to_string(numerator / denominator) + '.' + decimals.substr(1, decimals.find_last_not_of('0'));
}

} // namespace knightfall
