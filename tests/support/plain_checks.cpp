#include "tests/support/plain_checks.h"

#include <knightfall/scenario.h>

#include <fstream>
#include <limits>

namespace knightfall::testing {
namespace {

constexpr mp_bitcnt_t widePrecision = 256;

} // namespace

mpf_class parseNumber(const std::string& text)
{
    if (text.find('/') != std::string::npos)
        return {mpq_class(text), widePrecision};
    mpf_class value(0, widePrecision);
    if (value.set_str(text, 10) != 0)
        throw std::runtime_error("not a number: " + text);
    return value;
}

mpf_class wide(Real value)
{
    mpf_class result(value.mantissa(), widePrecision);
    if (value.exponent() < 0)
        result >>= static_cast<mp_bitcnt_t>(-value.exponent());
    else
        result <<= static_cast<mp_bitcnt_t>(value.exponent());
    return result;
}

double relativeError(const mpf_class& actual, const mpf_class& expected)
{
    if (actual == 0 || expected == 0)
        return actual == expected ? 0 : std::numeric_limits<double>::infinity();
    return mpf_class(abs((actual - expected) / expected), widePrecision).get_d();
}

double relativeError(Real actual, const mpf_class& expected)
{
    return relativeError(wide(actual), expected);
}

std::string refusalOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(not refused)";
}

Texts split(std::string_view text, char separator)
{
    Texts parts;
    for (std::size_t begin = 0, end = 0; begin <= text.size(); begin = end + 1) {
        end = std::min(text.find(separator, begin), text.size());
        parts.emplace_back(text.substr(begin, end - begin));
    }
    return parts;
}

std::vector<Texts> classicRows()
{
    std::ifstream file(KNIGHTFALL_SOURCE "/tests/data/classic.csv");
    std::vector<Texts> rows;
    for (std::string line; std::getline(file, line);)
        rows.push_back(split(line, ','));
    if (rows.size() < 2)
        throw std::runtime_error("classic.csv has no cases");
    rows.erase(rows.begin());
    return rows;
}

} // namespace knightfall::testing
