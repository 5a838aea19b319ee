#include "core/questions/duration.h"

#include "core/numbers/big_numbers.h"
#include "core/numbers/progress_part.h"
#include "core/scenario/notation.h"
#include "core/walk/exact_limit.h"

#include <knightfall/exact.h>
#include <knightfall/walk.h>

namespace knightfall {
namespace {

/// For the number of moves T, the variance is the first less the second.
template <typename Number>
struct VarianceTerms {
    /// The mean of T² + T.
    Number larger;
    /// The mean of T, plus its square.
    Number smaller;
};

/// Over a walk's visits, the moves that are left add up to T + (T − 1) + … + 1.
template <typename Number>
VarianceTerms<Number> varianceTerms(LongRunCache& cache, const Chain& chain, const Progress& progress)
{
    // Both are in the order of the chain's nodes.
    const auto& visits = cache.fromStart<Number>(TimeShares::Skip, progress, &chain).visits.finite;
    const auto movesLeft = LongRunSolver<Number>(progress).lifetimes(chain).finite;
    Number mean{};
    Number allLeft{};
    for (std::size_t node = 0; node < visits.size(); ++node) {
        tell(progress, 1);
        mean += visits[node].second;
        allLeft += visits[node].second * movesLeft[node].second;
    }
    return {allLeft + allLeft, mean + mean * mean};
}

template <typename Number>
Number chanceOfAnEnd(LongRunCache& cache, const Progress& progress)
{
    const LongRunFromStart<Number>& run = cache.fromStart<Number>(TimeShares::Skip, progress);
    Number sum{};
    for (const auto* endings : {&run.losses, &run.arrivals}) {
        for (const auto& [square, chance] : *endings)
            sum += chance;
    }
    return sum;
}

/// The first move from `first` to the scenario's last at which at most half is left, without rounding.
std::optional<int> exactMedian(Scenario scenario, int first, const Progress& progress)
{
    const int wanted = scenario.moves;
    scenario.moves = std::min(wanted, exactMoveLimit(scenario));
    for (ExactWalk walk(scenario); walk.step(); tell(progress, 1)) {
        if (walk.move() < first)
            continue;
        if (const ExactLayer layer = walk.layer(); 2 * layer.onBoard() <= layer.denominator())
            return walk.move();
    }
    if (scenario.moves < wanted)
        throw InputError("almost exactly half of the walks have ended by move " + grouped(first) +
                         ", and telling whether that is the median is past the limit for exact answers");
    return std::nullopt;
}

} // namespace

Amount varianceOfDuration(LongRunCache& cache, bool withFraction, const Progress& progress)
{
    constexpr double largestError = 1e-4;
    const Chain chain = Chain::from(cache.rules(), startsOf(cache.scenario()), progress);
    const VarianceTerms<Wide> terms = varianceTerms<Wide>(cache, chain, progress);
    const Real larger = terms.larger.toReal();
    const Real difference = larger - std::min(terms.smaller.toReal(), larger);
    // The subtraction loses the digits that the two terms share.
    const Real doubt = larger * Real(errorOfLongRun(cache.scenario().board));
    const bool hasDigits = doubt < difference * Real(largestError);
    Amount amount = Amount::ofMean(difference, hasDigits ? (doubt / difference).toDouble() : errorAfter(0));
    if (hasDigits && !withFraction)
        return amount;

    requireExactSize(chain.size());
    const VarianceTerms<mpq_class> exact = varianceTerms<mpq_class>(cache, chain, progress);
    const mpq_class variance = exact.larger - exact.smaller;
    if (!hasDigits)
        amount.value = fractionToReal(variance);
    amount.exact = {variance.get_num(), variance.get_den()};
    return amount;
}

std::optional<int> medianDuration(LongRunCache& cache, const Progress& progress)
{
    Scenario scenario = cache.scenario();
    const double ending = chanceOfAnEnd<Wide>(cache, heldAt(progress, 0)).toReal().toDouble();
    if (std::abs(ending - 0.5) < errorOfLongRun(scenario.board)) {
        const Node squares = Chain::from(cache.rules(), startsOf(scenario), progress).size();
        requireExactSize(squares);
        const int side = cmp(chanceOfAnEnd<mpq_class>(cache, progress), mpq_class(1, 2));
        // Walks that can end after more moves than there are squares can end after any number.
        scenario.moves = static_cast<int>(squares);
        if (side <= 0)
            return side < 0 ? std::nullopt : exactMedian(scenario, 1, progress);
    } else if (ending < 0.5) {
        return std::nullopt;
    }

    const std::int64_t work = scenario.board.squares() *
                              std::max<std::int64_t>(std::ssize(scenario.steps), limits::stepsAtFullSize) /
                              limits::stepsAtFullSize;
    scenario.moves =
        static_cast<int>(std::min<std::int64_t>(limits::moves, limits::squaresTimesMoves / (work + 1)));
    for (Walk walk(scenario); walk.step();) {
        const double left = walk.totals().onBoard.toDouble();
        tell(progress, std::min(2 * (1 - left), 1.0));
        if (left < 0.5 - errorAfter(walk.move()))
            return walk.move();
        if (left > 0.5 + errorAfter(walk.move()))
            continue;
        if (const std::optional<int> median = exactMedian(scenario, walk.move(), progress))
            return median;
        break;
    }
    throw InputError("the median is past the limit of " + grouped(scenario.moves) + " moves on this board");
}

} // namespace knightfall
