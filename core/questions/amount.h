#pragma once

#include "core/model/big_numbers.h"

#include <optional>

namespace knightfall {

/// A chance, or a mean number of moves or visits.
struct Amount {
    /// The number as `count` ÷ `denominator`; or where paths are counted, `count` of them.
    struct Exact {
        mpz_class count;
        mpz_class denominator;

        [[nodiscard]] mpq_class reduced() const { return mpq_class(count) / denominator; }
    };

    /// It is 0 or infinite only if the number is exactly that.
    Real value{};
    /// Whether it is a chance of exactly 1, which its double cannot always tell.
    bool certain = false;
    std::optional<Exact> exact{};
    bool isMean = false;

    /// Its value is 1 only if it is `certain`.
    [[nodiscard]] static Amount ofChance(Real value, bool certain)
    {
        return {certain ? Real(1.0) : std::min(value, Real(1 - 0x1p-53)), certain};
    }
    [[nodiscard]] static Amount ofMean(Real value) { return {.value = value, .isMean = true}; }

    [[nodiscard]] Amount withExact(const mpz_class& count, const mpz_class& denominator) const
    {
        return {value, count == denominator, Exact{count, denominator}, isMean};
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
