#include "core/mistakes/counting.h"

#include "core/numbers/big_numbers.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace knightfall {

bool isUnreduced(const TriedCase& attempt)
{
    if (!std::isfinite(attempt.got))
        return false;
    const mpz_class excess = attempt.paths - mpz_class(attempt.got);
    return excess % toInteger(judgesModulus) == 0 || mpz_divisible_2exp_p(excess.get_mpz_t(), 32) != 0 ||
           abs(excess) * toInteger(1'000'000'000'000) < attempt.paths;
}

std::optional<Mistake> mistakeInCounts(std::span<const TriedCase> attempts)
{
    constexpr std::size_t fewestWrongCounts = 3;
    std::vector<TriedCase> wrong;
    std::ranges::copy_if(attempts, std::back_inserter(wrong),
                         [](const TriedCase& each) { return !each.isRight(); });
    if (wrong.size() < fewestWrongCounts)
        return std::nullopt;
    std::ranges::sort(wrong, {}, &TriedCase::paths);
    const TriedCase& least = wrong.front();
    if (least.paths < toInteger(judgesModulus) || std::isnan(least.got))
        return std::nullopt;

    const auto leastFew = std::span(wrong).first(fewestWrongCounts);
    const bool hasReduced = std::ranges::any_of(attempts, [&](const TriedCase& each) {
        return each.isRight() && each.paths >= toInteger(judgesModulus) && each.paths < least.paths;
    });
    const bool isTooLarge = least.got >= judgesModulus;
    if (isTooLarge && std::ranges::all_of(leastFew, isUnreduced))
        return Mistake::NoModulus;
    // The solution has shown that it takes the modulus, and goes wrong soon after the counts outgrow an int,
    // a double or a long.
    const std::size_t bits = mpz_sizeinbase(least.paths.get_mpz_t(), 2);
    const bool hasJustOutgrownType = (bits > 31 && bits <= 44) || (bits > 53 && bits <= 70);
    if (hasReduced && hasJustOutgrownType)
        return Mistake::SumOverflows;
    return std::nullopt;
}

} // namespace knightfall
