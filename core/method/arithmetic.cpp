#include "core/method/arithmetic.h"

#include <algorithm>
#include <cmath>

namespace knightfall {
namespace {

/// Reads by recursive descent. A part that cannot be read counts as NaN, which spreads to the whole value.
class ArithmeticReader {
public:
    explicit ArithmeticReader(std::string_view text) : m_rest(text) {}

    std::optional<TypedNumber> read()
    {
        const double value = sum();
        skipBlanks();
        if (!m_rest.empty() || !std::isfinite(value))
            return std::nullopt;
        return TypedNumber{.value = value, .lastPlace = m_isExact ? 0 : std::abs(value) * 1e-9};
    }

private:
    void skipBlanks() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(' '), m_rest.size())); }

    bool take(std::string_view sign)
    {
        skipBlanks();
        const bool isNext = m_rest.starts_with(sign);
        m_rest.remove_prefix(isNext ? sign.size() : 0);
        return isNext;
    }

    double sum()
    {
        for (double value = product();;) {
            if (take("+"))
                value += product();
            else if (take("-") || take("−"))
                value -= product();
            else
                return value;
        }
    }

    double product()
    {
        for (double value = factor();;) {
            if (take("*") || take("×"))
                value *= factor();
            else if (take("/") || take("÷"))
                value /= factor();
            else
                return value;
        }
    }

    double factor()
    {
        if (take("(")) {
            const double value = sum();
            return take(")") ? value : NAN;
        }
        const std::string_view digits = m_rest.substr(0, m_rest.find_first_not_of("0123456789.,%"));
        m_rest.remove_prefix(digits.size());
        const std::optional<TypedNumber> number = readTypedNumber(digits);
        m_isExact = m_isExact && number && number->lastPlace == 1;
        return number ? number->value : NAN;
    }

    std::string_view m_rest;
    bool m_isExact = true;
};

} // namespace

std::optional<TypedNumber> readArithmetic(std::string_view text)
{
    // A limit on the length also limits the depth of brackets.
    constexpr std::size_t longest = 400;
    if (const std::optional<TypedNumber> number = readTypedNumber(text))
        return number;
    return text.size() > longest ? std::nullopt : ArithmeticReader(text).read();
}

} // namespace knightfall
