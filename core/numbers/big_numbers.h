#pragma once

// Conversions to and from GMP's numbers. GMP itself takes only a `long`, which has 32 bits on some systems.

#include <knightfall/real.h>

#include <gmpxx.h>

#include <cstdint>

namespace knightfall {

/// `number` must not be negative.
[[nodiscard]] inline mpz_class toInteger(std::int64_t number)
{
    mpz_class integer;
    mpz_import(integer.get_mpz_t(), 1, 1, sizeof(number), 0, 0, &number);
    return integer;
}

/// `number` must fit, and not be negative.
[[nodiscard]] inline std::int64_t toInt64(const mpz_class& number)
{
    std::int64_t small = 0;
    mpz_export(&small, nullptr, 1, sizeof(small), 0, 0, number.get_mpz_t());
    return small;
}

/// Adds `amount` × `times` to `sum`. `times` must not be negative.
inline void addTimes(mpz_class& sum, const mpz_class& amount, std::int64_t times)
{
    if (times == 1)
        sum += amount;
    else if (times <= INT32_MAX)
        mpz_addmul_ui(sum.get_mpz_t(), amount.get_mpz_t(), static_cast<unsigned>(times));
    else
        sum += amount * toInteger(times);
}

[[nodiscard]] inline Real toReal(const mpz_class& number)
{
    long exponent = 0;
    const double mantissa = mpz_get_d_2exp(&exponent, number.get_mpz_t());
    return Real(mantissa, static_cast<int>(exponent));
}

[[nodiscard]] inline Real fractionToReal(const mpq_class& number)
{
    return toReal(number.get_num()) / toReal(number.get_den());
}

} // namespace knightfall
