#include "core/questions/duration.h"

#include "core/long_run/solver/solvers.h"
#include "core/numbers/big_numbers.h"
#include "core/numbers/progress_part.h"
#include "core/scenario/endings.h"
#include "core/scenario/notation.h"
#include "core/walk/exact_limit.h"

#include <knightfall/exact.h>
#include <knightfall/question.h>
#include <knightfall/walk.h>

#include <cmath>

namespace knightfall {
namespace {

/// For the number of moves T, the variance is `larger` less `smaller`.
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
    // The visits and the moves left are both in the order of the chain's nodes.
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

/// Throws `InputError` if `task`, which rounding cannot settle, is past the limit for fractions.
void requireFractionsFor(const std::string& task, const Chain& chain)
{
    if (chain.size() > limits::exactLongRunSquares)
        throw InputError(task + " takes exact arithmetic, which is limited to " +
                         grouped(limits::exactLongRunSquares) + " squares, and this walk can stand on " +
                         grouped(chain.size()));
}

/// Whether all walks make the same number of moves. Every walk must end.
bool hasOneLength(const Chain& chain)
{
    // Nodes come in the order of a breadth-first search, so each is first met from an earlier one.
    std::vector<std::optional<int>> moveOf(chain.size());
    std::fill_n(moveOf.begin(), chain.startWeights().size(), 0);
    std::set<int> lengths;
    for (Node node = 0; node < chain.size(); ++node) {
        const int next = moveOf[node].value() + 1;
        if (chain.exitWeight(node) > 0)
            lengths.insert(next);
        for (const Chain::Link& link : chain.links(node)) {
            if (std::exchange(moveOf[link.to], next).value_or(next) != next)
                return false;
        }
    }
    return lengths.size() == 1;
}

/// The first move from `first` to the scenario's last at which at most half is left, without rounding.
std::optional<int> exactMedian(const Scenario& scenario, int first, const Progress& progress)
{
    for (ExactWalk walk(scenario); walk.step(); tell(progress, 1)) {
        if (walk.move() < first)
            continue;
        if (const ExactLayer layer = walk.layer(); 2 * layer.onBoard() <= layer.denominator())
            return walk.move();
    }
    return std::nullopt;
}

/// `exactMedian()` for any number of moves. Throws `InputError` if the limit for exact answers comes first.
std::optional<int> medianAtATie(Scenario scenario, int first, const Progress& progress)
{
    const int lastMove = scenario.moves;
    scenario.moves = std::min(lastMove, exactMoveLimit(scenario));
    const std::optional<int> median = exactMedian(scenario, first, progress);
    if (!median && scenario.moves < lastMove)
        throw InputError("almost exactly half of the walks have ended by move " + grouped(first) +
                         ", and telling whether that is the median is past the limit for exact answers");
    return median;
}

/// A lower bound on the chance that a walk lasts more than `moves` moves. Every walk must end.
///
/// For any h above 0, let g be the sum of h over a walk's visits. One move leaves at least 1 − max(h ÷ g) of
/// g. With the lifetimes as h, g is nearly the shape that the drain settles into, and the bound is close.
double leastChanceOfLasting(int moves, const Chain& chain, const Progress& progress)
{
    std::vector<Weight> given(chain.size());
    for (Node node = 0; node < chain.size(); ++node)
        given[node] = chain.total(node);
    const std::vector<Wide> lifetimes = solveChain(chain, ChainDirection::Backward, given, progress);
    const Wide longest = *std::max_element(lifetimes.begin(), lifetimes.end());
    // The solver takes h × a node's total as a whole number.
    const double scale = 1e18 / static_cast<double>(std::ranges::max(given));
    for (Node node = 0; node < chain.size(); ++node) {
        const double share = (lifetimes[node] / longest).toReal().toDouble();
        given[node] = 1 + static_cast<Weight>(share * scale * static_cast<double>(given[node]));
    }
    const std::vector<Wide> sums = solveChain(chain, ChainDirection::Backward, given, progress);

    Wide largestLoss;
    for (Node node = 0; node < chain.size(); ++node)
        largestLoss = std::max(largestLoss, Wide(chain.chance(node, given[node])) / sums[node]);
    Wide ofStarts;
    Wide startTotal;
    for (Node node = 0; const Weight weight : chain.startWeights()) {
        ofStarts += sums[node++] * Wide(static_cast<double>(weight));
        startTotal += Wide(static_cast<double>(weight));
    }
    const Wide firstShare = ofStarts / startTotal / *std::max_element(sums.begin(), sums.end());
    return firstShare.toReal().toDouble() *
           std::pow(std::max(1 - largestLoss.toReal().toDouble(), 0.0), moves);
}

/// Whether the median is sure to come after `moves` moves, as far as the long run tells.
bool surelyOutlasts(int moves, LongRunCache& cache, const Progress& progress)
{
    const LongRunFromStart<Wide>& run = cache.fromStart<Wide>(TimeShares::Skip, progress);
    Wide mean;
    for (const auto& [square, visits] : run.visits.finite)
        mean += visits;
    // By Markov's inequality, the median is at most twice the mean.
    if (run.canLast() || mean < Wide(moves / 2.0))
        return false;
    constexpr double clearlyOverHalf = 0.501;
    return leastChanceOfLasting(moves, Chain::from(cache.rules(), startsOf(cache.scenario()), progress),
                                progress) > clearlyOverHalf;
}

/// The most moves that the limits allow for the scenario's board and piece.
int mostMovesOn(const Scenario& scenario)
{
    const std::int64_t steps = std::max<std::int64_t>(std::ssize(scenario.steps), limits::stepsAtFullSize);
    const std::int64_t workOfMove = scenario.board.squares() * steps / limits::stepsAtFullSize;
    return static_cast<int>(
        std::min<std::int64_t>(limits::moves, limits::squaresTimesMoves / (workOfMove + 1)));
}

enum class Half { NotReached, TooCloseToTell, Passed };

/// Steps on until half of the walks may have ended, but not past `lastMove`.
Half walkToHalf(Walk& walk, int lastMove, const Progress& progress)
{
    do {
        const double left = walk.totals().onBoard.toDouble();
        tell(progress, std::min(2 * (1 - left), 1.0));
        if (left <= 0.5 + errorAfter(walk.move()))
            return left < 0.5 - errorAfter(walk.move()) ? Half::Passed : Half::TooCloseToTell;
    } while (walk.move() < lastMove && walk.step());
    return Half::NotReached;
}

} // namespace

Amount varianceOfDuration(LongRunCache& cache, bool withFraction, const Progress& progress)
{
    constexpr double largestError = 1e-4;
    const Chain chain = Chain::from(cache.rules(), startsOf(cache.scenario()), progress);
    if (hasOneLength(chain))
        return Amount::ofMean({}, errorAfter(0)).withExact(0, 1);
    const VarianceTerms<Wide> terms = varianceTerms<Wide>(cache, chain, progress);
    const Real larger = terms.larger.toReal();
    const Real difference = larger - std::min(terms.smaller.toReal(), larger);
    // The subtraction loses the digits that the two terms share.
    const Real doubt = larger * Real(errorOfLongRun(cache.scenario().board));
    const bool hasDigits = doubt < difference * Real(largestError);
    Amount amount = Amount::ofMean(difference, hasDigits ? (doubt / difference).toDouble() : errorAfter(0));
    if (hasDigits && !withFraction)
        return amount;

    requireFractionsFor("a variance that is so small beside the mean", chain);
    const VarianceTerms<mpq_class> exact = varianceTerms<mpq_class>(cache, chain, progress);
    const mpq_class variance = exact.larger - exact.smaller;
    if (!hasDigits)
        amount.value = fractionToReal(variance);
    amount.exact = {variance.get_num(), variance.get_den()};
    return amount;
}

std::optional<int> medianDuration(LongRunCache& cache, const Progress& progress)
{
    // Making this many moves takes less time than asking the long run whether they would be in vain.
    constexpr int movesWorthTrying = 10'000;
    Scenario scenario = cache.scenario();
    if (!hasEnds(scenario))
        return std::nullopt;
    scenario.moves = mostMovesOn(scenario);
    Walk walk(scenario);
    if (walkToHalf(walk, movesWorthTrying, heldAt(progress, 0)) == Half::Passed)
        return walk.move();

    const double ending = toDouble(chanceOfAnEnd<Wide>(cache, heldAt(progress, 0)));
    if (std::abs(ending - 0.5) < errorOfLongRun(scenario.board)) {
        const Chain chain = Chain::from(cache.rules(), startsOf(scenario), progress);
        // Walks that can end after more moves than there are squares can end after any number.
        const auto squares = static_cast<int>(chain.size());
        Scenario shortened = scenario;
        shortened.moves = std::min(squares, lastExactMove(scenario, Fractions::Unasked));
        if (const std::optional<int> early = exactMedian(shortened, 1, progress))
            return early;
        requireFractionsFor(
            "almost exactly half of the walks ever end, and telling whether there is a median", chain);
        const int comparedToHalf = cmp(chanceOfAnEnd<mpq_class>(cache, progress), mpq_class(1, 2));
        shortened.moves = squares;
        if (comparedToHalf <= 0)
            return comparedToHalf < 0 ? std::nullopt : medianAtATie(shortened, 1, progress);
    } else if (ending < 0.5) {
        return std::nullopt;
    }

    if (!surelyOutlasts(scenario.moves, cache, heldAt(progress, 0))) {
        const Half half = walkToHalf(walk, scenario.moves, progress);
        if (half == Half::Passed)
            return walk.move();
        if (const auto median =
                half == Half::TooCloseToTell ? medianAtATie(scenario, walk.move(), progress) : std::nullopt)
            return median;
    }
    throw InputError("the median is past the limit of " + grouped(scenario.moves) + " moves on this board");
}

} // namespace knightfall
