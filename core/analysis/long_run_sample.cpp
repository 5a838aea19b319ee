#include "core/analysis/long_run_sample.h"

#include "core/analysis/answers.h"
#include "core/analysis/random_mover.h"

#include <cmath>

namespace knightfall {
namespace {

/// 95% of the normal curve lies within this many standard deviations.
constexpr double confidentDeviations = 1.959963984540054;

bool asksForMean(Ask ask)
{
    return ask == Ask::ExpectedMoves || ask == Ask::Visits || ask == Ask::Share;
}

/// The counts are added up exactly. Their scatter is found by Welford's method, which subtracts no two large
/// sums.
class MeanCount {
public:
    void add(int count)
    {
        const double offset = m_walks > 0 ? count - m_sum / m_walks : 0;
        m_sum += count;
        ++m_walks;
        m_squares += offset * (count - m_sum / m_walks);
    }

    /// The mean, divided by `whole`. It needs two counts.
    [[nodiscard]] Estimate estimate(int whole) const
    {
        const double mean = m_sum / (m_walks * whole);
        const double radius = confidentDeviations * std::sqrt(m_squares / (m_walks - 1) / m_walks) / whole;
        return {mean, std::max(mean - radius, 0.0), mean + radius};
    }

private:
    double m_walks = 0;
    double m_sum = 0;
    double m_squares = 0;
};

struct FollowedWalk {
    Square last;
    Fate fate = Fate::Continues;
    int moves = 0;
    /// How many of the counted moves were made from a square that is asked about.
    int visits = 0;
};

FollowedWalk follow(RandomMover& mover, Square start, const std::set<Square>& on, int uncounted,
                    int mostMoves)
{
    FollowedWalk walk{start};
    for (; walk.fate == Fate::Continues && walk.moves < mostMoves; ++walk.moves) {
        if (walk.moves >= uncounted && (on.empty() || on.contains(walk.last)))
            ++walk.visits;
        walk.fate = mover.move(walk.last);
    }
    return walk;
}

} // namespace

Estimate estimateOf(std::int64_t count, std::int64_t walks)
{
    constexpr double z = confidentDeviations;
    const auto n = static_cast<double>(walks);
    const double share = static_cast<double>(count) / n;
    const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double radius = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {share, count == 0 ? 0 : centre - radius, count == walks ? 1 : centre + radius};
}

void validateSample(const Scenario& scenario, const Question& question, std::int64_t walks)
{
    validateSimulation(scenario, walks);
    if (asksForMean(question.ask) && walks < limits::leastWalksForMean) {
        throw InputError(std::to_string(walks) + " walks are too few to simulate " +
                         std::string(nameOf(question.ask, askNames)) + "; use " +
                         std::to_string(limits::leastWalksForMean) + " or more");
    }
}

LongRunSample sampleLongRun(const Scenario& scenario, const Question& question, std::int64_t walks,
                            std::uint64_t seed, const Progress& progress)
{
    validateSample(scenario, question, walks);

    const auto& [ask, on] = question;
    const bool isShare = ask == Ask::Share;
    LongRunSample sample{static_cast<int>(std::min<std::int64_t>(
        isShare ? limits::sampledMovesForShare : limits::sampledMoves, limits::walksTimesMoves / walks))};
    const int counted = isShare ? sample.movesCountedForShare() : sample.mostMoves;
    RandomMover mover(scenario, seed);
    MeanCount mean;
    int sinceReport = 0;
    for (std::int64_t done = 1; done <= walks; ++done) {
        // If all were counted from the same move on, a walk that goes round in a cycle would be off by the
        // same amount every time, and the interval would not show it.
        const int uncounted = isShare ? counted + static_cast<int>(mover.drawBelow(counted)) : 0;
        const FollowedWalk walk = follow(mover, scenario.start, on, uncounted, uncounted + counted);
        const bool wasStopped = walk.fate == Fate::Continues;
        if (isShare) {
            // A walk that ends has no share of the long run.
            mean.add(wasStopped ? walk.visits : 0);
        } else if (asksForMean(ask)) {
            if (wasStopped)
                return sample;
            mean.add(walk.visits);
        } else if (wasStopped) {
            ++sample.stopped;
        } else if (walk.fate == fateAskedAbout(ask) && (on.empty() || on.contains(walk.last))) {
            ++sample.matches;
        }

        sinceReport += walk.moves;
        if (sinceReport > 20'000) {
            tell(progress, static_cast<double>(done) / static_cast<double>(walks));
            sinceReport = 0;
        }
    }
    Estimate estimate =
        asksForMean(ask) ? mean.estimate(isShare ? counted : 1) : estimateOf(sample.matches, walks);
    if (isShare)
        estimate.high = std::min(estimate.high, 1.0);
    sample.estimate = estimate;
    return sample;
}

} // namespace knightfall
