#include "tests/support/plain_checks.h"

#include <knightfall/scenario.h>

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

} // namespace knightfall::testing
