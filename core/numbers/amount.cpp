#include "core/numbers/amount.h"

#include "core/numbers/decimal.h"

#include <knightfall/question.h>

#include <cmath>

namespace knightfall {

double errorOfLongRun(Board board)
{
    return board.squares() <= limits::exactLongRunSquares ? 1e-11 : 1e-9;
}

Amount Amount::part(std::int64_t weight, std::int64_t total) const
{
    if (isWhole()) {
        Amount paths = ofCount(exact.value().count * toInteger(weight));
        paths.measure = measure;
        return paths;
    }
    const Amount rounded{.value =
                             value * Real(static_cast<double>(weight)) / Real(static_cast<double>(total)),
                         .certain = certain && weight == total,
                         .measure = measure,
                         .error = error};
    return exact ? rounded.withExact(exact->count * toInteger(weight), exact->denominator * toInteger(total))
                 : rounded;
}

std::optional<mpz_class> residueOf(const mpq_class& number, std::int64_t modulus)
{
    const mpz_class divisor = toInteger(modulus);
    mpz_class inverse;
    if (mpz_invert(inverse.get_mpz_t(), number.get_den_mpz_t(), divisor.get_mpz_t()) == 0)
        return std::nullopt;
    return number.get_num() * inverse % divisor;
}

int supportedDigits(const Amount& amount)
{
    // The error may be half a unit of the last digit, and rounding adds the other half.
    const double power = amount.value.isZero() || amount.value.isInfinite() ? 0 : amount.value.log10();
    return 1 + static_cast<int>(-std::log10(2 * amount.error) - (power - std::floor(power)));
}

std::string lineText(const Amount& amount, int power)
{
    if (amount.value.isZero() || amount.value.isInfinite())
        return toText(amount.value);
    const int digits = supportedDigits(amount);
    Decimal decimal = Decimal::of(amount.value, digits).withoutTrailingZeros();
    if (amount.measure == Measure::Chance && !amount.certain && decimal.exponent >= 0) {
        const int nines = supportedDigits({.value = Real(0.99), .error = amount.error});
        decimal = {std::string(static_cast<std::size_t>(nines), '9'), -1};
    }
    decimal.exponent += power;
    return decimal.exponent < -4 || decimal.exponent >= digits ? decimal.scientific() : decimal.fixed();
}

} // namespace knightfall
