#pragma once

#include "core/model/big_numbers.h"

#include <optional>

namespace knightfall {

/// What a number is written as. The first four are ways to write a chance; the last is for any mean.
enum class Unit { Percent, Decimal, Fraction, Paths, Moves };

/// A number to show: a chance, or a mean number of moves or visits.
struct Amount {
    /// The number as `count` ÷ `denominator`; or for `Unit::Paths`, the count of its paths.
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

    /// `weight` of the `total` equal parts of this chance, one move later.
    [[nodiscard]] Amount part(std::int64_t weight, std::int64_t total) const
    {
        const Amount share{value * Real(static_cast<double>(weight)) / Real(static_cast<double>(total)),
                           certain && weight == total};
        return exact
                   ? share.withExact(exact->count * toInteger(weight), exact->denominator * toInteger(total))
                   : share;
    }
};

} // namespace knightfall
