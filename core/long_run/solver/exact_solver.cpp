// Dixon's method: factorise once modulo a prime, get the solution digit by digit in that base, and turn the
// digits into fractions. FLINT has it for dense matrices only, where the factorisation alone takes over a
// second on 36×36, and cannot be cancelled.

#include "core/long_run/solver/solvers.h"

#include "core/long_run/solver/factors.h"
#include "core/numbers/big_numbers.h"

#include <cmath>

namespace knightfall {
namespace {

using Integers = std::vector<mpz_class>;
using Report = std::function<void()>;

/// A whole number modulo `Prime`, with what `Factors` asks of its numbers.
template <unsigned Prime>
struct Residue {
    Residue() = default;
    /// `whole` must be below `Prime`.
    explicit Residue(double whole) : value(static_cast<std::uint32_t>(whole)) {}

    Residue& operator+=(Residue other)
    {
        value += other.value;
        value -= value >= Prime ? Prime : 0;
        return *this;
    }
    friend Residue operator+(Residue a, Residue b) { return a += b; }
    friend Residue operator*(Residue a, Residue b)
    {
        a.value = static_cast<std::uint32_t>(std::uint64_t{a.value} * b.value % Prime);
        return a;
    }
    /// By Fermat's little theorem.
    friend Residue operator/(Residue a, Residue b)
    {
        for (unsigned power = Prime - 2; power > 0; power /= 2, b = b * b)
            a = power % 2 == 1 ? a * b : a;
        return a;
    }
    friend bool operator==(Residue, Residue) = default;
    friend bool operator<(Residue a, Residue b) { return a.value < b.value; }
    friend double toDouble(Residue residue) { return residue.value; }

    std::uint32_t value = 0;
};

/// Subtracts from `sums` the chain's matrix times `values`.
void subtractProduct(Integers& sums, const Chain& chain, ChainDirection direction, const Integers& values)
{
    for (Node from = 0; from < chain.size(); ++from) {
        addTimes(sums[from], -values[from], chain.total(from));
        for (const auto& [to, weight] : chain.links(from)) {
            if (direction == ChainDirection::Backward)
                addTimes(sums[from], values[to], weight);
            else
                addTimes(sums[to], values[from], weight);
        }
    }
}

/// The denominator of the fraction that is `residue` modulo `modulus`, and has a numerator up to `bound`.
mpz_class denominatorFor(const mpz_class& residue, const mpz_class& modulus, const mpz_class& bound)
{
    // Euclid's algorithm, stopped half way.
    std::array<mpz_class, 2> remainders{modulus, residue};
    std::array<mpz_class, 2> factors{0, 1};
    for (mpz_class quotient; remainders[1] > bound;) {
        mpz_tdiv_qr(quotient.get_mpz_t(), remainders[0].get_mpz_t(), remainders[0].get_mpz_t(),
                    remainders[1].get_mpz_t());
        factors[0] += quotient * factors[1];
        remainders[0].swap(remainders[1]);
        factors[0].swap(factors[1]);
    }
    return factors[1];
}

/// A solution that is known only modulo `modulus`.
struct PartialSolution {
    Integers residues;
    mpz_class modulus = 1;

    /// Empty if the modulus is still too small. The fractions are checked against every equation.
    [[nodiscard]] std::optional<std::vector<mpq_class>>
    fractions(const Chain& chain, ChainDirection direction, Integers given, const Report& report) const
    {
        const mpz_class bound = sqrt(modulus / 2);
        mpz_class denominator = 1;
        for (const mpz_class& residue : residues) {
            report();
            denominator *= denominatorFor(residue * denominator % modulus, modulus, bound);
            if (denominator > bound)
                return std::nullopt;
        }
        Integers numerators(residues.size());
        for (Node node = 0; node < chain.size(); ++node) {
            report();
            numerators[node] = residues[node] * denominator % modulus;
            given[node] *= denominator;
        }
        subtractProduct(given, chain, direction, numerators);
        if (std::ranges::any_of(given, [](const mpz_class& left) { return left != 0; }))
            return std::nullopt;
        std::vector<mpq_class> values(chain.size());
        for (Node node = 0; node < chain.size(); ++node) {
            report();
            values[node] = mpq_class(numerators[node]) / denominator;
        }
        return values;
    }
};

/// Empty in the rare case that a pivot is a multiple of `Prime`.
template <unsigned Prime>
std::optional<std::vector<mpq_class>> solveInBase(const Chain& chain, ChainDirection direction,
                                                  const Integers& given, const Progress& progress)
{
    ChainMatrix matrix;
    // The determinant is at most the product of the totals, and a numerator is about as long.
    double mostDigits = 8;
    for (Node node = 0; node < chain.size(); ++node) {
        for (const Chain::Link& link : chain.links(node))
            matrix.links.push_back(static_cast<double>(link.weight % Prime));
        matrix.exits.push_back(static_cast<double>(chain.exitWeight(node) % Prime));
        mostDigits += 2 * std::log(static_cast<double>(chain.total(node))) / std::log(Prime);
    }
    const EliminationPlan plan(chain, progress);
    const Factors<Residue<Prime>> factors(plan, matrix, heldAt(progress, 0));
    if (!factors.isComplete())
        return std::nullopt;

    PartialSolution known{Integers(chain.size())};
    // What the digits so far leave of the right-hand side, divided by the modulus.
    Integers left = given;
    Integers digits(chain.size());
    std::vector<Residue<Prime>> solved(chain.size());
    for (int count = 1, nextTry = 1;; ++count) {
        const Report report = [&] { tell(progress, std::min(count / mostDigits, 1.0)); };
        report();
        for (Node node = 0; node < chain.size(); ++node)
            solved[node].value = static_cast<std::uint32_t>(mpz_fdiv_ui(left[node].get_mpz_t(), Prime));
        factors.solve(direction, solved);
        for (Node node = 0; node < chain.size(); ++node) {
            digits[node] = solved[node].value;
            addTimes(known.residues[node], known.modulus, solved[node].value);
        }
        known.modulus *= Prime;
        subtractProduct(left, chain, direction, digits);
        for (mpz_class& rest : left)
            rest /= Prime;
        if (count < nextTry)
            continue;
        nextTry = count + count / 4 + 1;
        if (auto values = known.fractions(chain, direction, given, report))
            return values;
    }
}

} // namespace

std::vector<mpq_class> solveChainExactly(const Chain& chain, ChainDirection direction,
                                         const std::vector<Weight>& given, const Progress& progress)
{
    Integers wanted(given.size());
    std::ranges::transform(given, wanted.begin(), toInteger);
    auto values = solveInBase<2'146'735'111>(chain, direction, wanted, progress);
    if (!values)
        values = solveInBase<2'139'471'823>(chain, direction, wanted, progress);
    if (!values)
        throw std::runtime_error("the fraction could not be found for these weights");
    return *values;
}

} // namespace knightfall
