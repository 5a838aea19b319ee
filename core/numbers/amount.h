#pragma once

#include "core/numbers/big_numbers.h"

#include <knightfall/scenario.h>

#include <algorithm>
#include <optional>

namespace knightfall {

/// A bound on the relative error of a rounded answer after that many moves.
[[nodiscard]] constexpr double errorAfter(int moves)
{
    return 1e-15 * std::max(moves, 100);
}
/// A bound on the relative error of a rounded answer with no limit on moves.
[[nodiscard]] double errorOfLongRun(Board board);

enum class Measure {
    Chance,
    /// A mean number of moves or visits, a median or a variance.
    Mean,
    /// A number of paths.
    Count,
    /// A count or a fraction modulo some number.
    Residue,
};

/// A number, with what it measures and how well it is known.
struct Amount {
    /// The number as `count` ÷ `denominator`.
    struct Exact {
        mpz_class count;
        mpz_class denominator;

        [[nodiscard]] mpq_class reduced() const { return mpq_class(count) / denominator; }
    };

    /// The value is 0 or infinite only if the number is exactly that.
    Real value{};
    /// Whether the number is a chance of exactly 1, which a rounded value cannot always tell.
    bool certain = false;
    std::optional<Exact> exact{};
    Measure measure = Measure::Chance;
    /// A bound on the relative error of `value`.
    double error = errorAfter(0);

    /// A chance whose value is 1 only if it is `certain`.
    [[nodiscard]] static Amount ofChance(Real value, bool certain, double error)
    {
        return {.value = certain ? Real(1.0) : std::min(value, Real(1 - 0x1p-53)),
                .certain = certain,
                .error = error};
    }
    [[nodiscard]] static Amount ofMean(Real value, double error)
    {
        return {.value = value, .measure = Measure::Mean, .error = error};
    }

    [[nodiscard]] static Amount ofCount(const mpz_class& count)
    {
        return {.value = toReal(count), .exact = Exact{count, 1}, .measure = Measure::Count};
    }
    [[nodiscard]] static Amount ofResidue(const mpz_class& residue)
    {
        return {.value = toReal(residue), .exact = Exact{residue, 1}, .measure = Measure::Residue};
    }

    [[nodiscard]] bool isWhole() const { return measure == Measure::Count || measure == Measure::Residue; }

    [[nodiscard]] Amount withExact(const mpz_class& count, const mpz_class& denominator) const
    {
        return {value, count == denominator, Exact{count, denominator}, measure, error};
    }

    /// What some moves carry on from a square that holds this amount: `weight` ÷ `total` of a chance or a
    /// mean, and all of a count for each of `weight` moves.
    [[nodiscard]] Amount part(std::int64_t weight, std::int64_t total) const;
};

/// The numerator times the inverse of the denominator, modulo `modulus`: from 0 to `modulus` − 1. There is
/// none if the denominator shares a factor with `modulus`.
[[nodiscard]] std::optional<mpz_class> residueOf(const mpq_class& number, std::int64_t modulus);

/// How many significant digits of the amount are right. The last may be off by one.
[[nodiscard]] int supportedDigits(const Amount& amount);

/// The amount × 10^`power` to `supportedDigits()`, as a program reads it: `0.0625`, `4.3940798177e-622`,
/// `inf`. A chance reads 0 or 1 only if it is exactly that.
[[nodiscard]] std::string lineText(const Amount& amount, int power = 0);

} // namespace knightfall
