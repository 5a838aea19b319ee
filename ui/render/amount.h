#pragma once

#include <knightfall/real.h>

#include <gmpxx.h>

#include <optional>

namespace knightfall {

/// What a number is written as. The first four are ways to write a chance.
enum class Unit { Percent, Decimal, Fraction, Paths, Moves };

/// A number to show: a chance, or a mean number of moves.
struct Amount {
    /// A chance as `count` out of `denominator`. Where paths are equally likely, both count paths.
    struct Exact {
        mpz_class count;
        mpz_class denominator;
    };

    Real value{};
    /// Whether it is a chance of exactly 1, which its double cannot always tell.
    bool certain = false;
    std::optional<Exact> exact{};

    [[nodiscard]] Amount withExact(const mpz_class& count, const mpz_class& denominator) const
    {
        return {value, count == denominator, Exact{count, denominator}};
    }

    /// `ways` of the `choices` equal parts of this chance, one move later.
    [[nodiscard]] Amount part(int ways, int choices) const
    {
        const Amount share{value * Real(ways) / Real(choices), certain && ways == choices};
        return exact ? share.withExact(exact->count * ways, exact->denominator * choices) : share;
    }
};

/// A whole number of any size as a `Real`.
[[nodiscard]] inline Real toReal(const mpz_class& number)
{
    long exponent = 0;
    const double mantissa = mpz_get_d_2exp(&exponent, number.get_mpz_t());
    return Real(mantissa, static_cast<int>(exponent));
}

} // namespace knightfall
