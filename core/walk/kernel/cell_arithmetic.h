#pragma once

// What a move does with each kind of number. `CellArrays` is written in these terms alone.

#include "core/numbers/big_numbers.h"
#include "core/numbers/wide.h"
#include "core/walk/kernel/step_plan.h"

#include <knightfall/exact.h>

#include <algorithm>
#include <span>

namespace knightfall {

/// A count of paths modulo a number.
using Residue = std::uint64_t;

/// For chances in decimals: `Number` is `double`, which uses the vector kernel, or the far slower `Wide`.
template <typename Number>
class CellArithmetic {
public:
    static void add(Number& sum, Number amount) { sum += amount; }
    /// Turns a square's mass into what one of its targets gets for each unit of weight.
    static void divide(Number& mass, StepPlan::Split split) { mass = mass / Number(split.divisor); }
    static void addShare(Number& sum, Number share, const StepPlan::Target& target)
    {
        sum += share * Number(target.factor);
    }
    /// Makes each cell of `out` what the piece's leaps bring it from the cells at `distances` from `in`.
    static void gather(const Number* in, std::span<Number> out, std::span<const Cell> distances,
                       const StepPlan& plan);
};

/// For counts of paths, and for chances over a denominator that each move multiplies by the same number.
template <>
class CellArithmetic<mpz_class> {
public:
    /// For chances, `perMove` must be a multiple of every square's total weight. For paths it must be 1.
    CellArithmetic(Tally tally, mpz_class perMove) : m_tally(tally), m_perMove(std::move(perMove)) {}

    static void add(mpz_class& sum, const mpz_class& amount) { sum += amount; }
    void divide(mpz_class& mass, StepPlan::Split split) const;
    void addShare(mpz_class& sum, const mpz_class& share, const StepPlan::Target& target) const
    {
        addTimes(sum, share, m_tally == Tally::Paths ? 1 : target.weight);
    }
    void gather(const mpz_class* in, std::span<mpz_class> out, std::span<const Cell> distances,
                const StepPlan& plan) const;

    /// Puts a count that stays where it is over the next move's denominator.
    void carryOver(mpz_class& count) const { divide(count, {}); }
    [[nodiscard]] static mpz_class fromCount(const mpz_class& count) { return count; }
    [[nodiscard]] static mpz_class toCount(const mpz_class& number) { return number; }
    /// Roughly how many times as long as a double a cell takes, if its number has that many bits.
    [[nodiscard]] static Cell costOfCell(std::int64_t bits) { return 40 + bits / 16; }

private:
    Tally m_tally;
    mpz_class m_perMove;
};

template <>
class CellArithmetic<Residue> {
public:
    explicit CellArithmetic(std::int64_t modulus) : m_modulus(static_cast<Residue>(modulus)) {}

    void add(Residue& sum, Residue amount) const
    {
        // Below the modulus, the difference wraps round to a larger number.
        sum = std::min(sum + amount, sum + amount - m_modulus);
    }
    static void divide(Residue& /*mass*/, StepPlan::Split /*split*/) {}
    void addShare(Residue& sum, Residue share, const StepPlan::Target& /*target*/) const { add(sum, share); }
    void gather(const Residue* in, std::span<Residue> out, std::span<const Cell> distances,
                const StepPlan& plan) const;

    static void carryOver(Residue& /*count*/) {}
    [[nodiscard]] Residue fromCount(const mpz_class& count) const
    {
        return static_cast<Residue>(toInt64(count % toCount(m_modulus)));
    }
    [[nodiscard]] static mpz_class toCount(Residue number)
    {
        return toInteger(static_cast<std::int64_t>(number));
    }
    [[nodiscard]] static Cell costOfCell(std::int64_t /*bits*/) { return 2; }

private:
    Residue m_modulus;
};

template <>
void CellArithmetic<double>::gather(const double* in, std::span<double> out, std::span<const Cell> distances,
                                    const StepPlan& plan);
template <>
void CellArithmetic<Wide>::gather(const Wide* in, std::span<Wide> out, std::span<const Cell> distances,
                                  const StepPlan& plan);

} // namespace knightfall
