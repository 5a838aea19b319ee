#include "core/numbers/progress_part.h"
#include "core/questions/questions.h"
#include "core/questions/random_mover.h"
#include "core/questions/walk_batches.h"
#include "core/scenario/endings.h"
#include "core/scenario/extent.h"

#include <knightfall/simulation.h>
#include <knightfall/walk.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <string>

namespace knightfall {
namespace {

using Walker = RandomMover::Walker;

void addTo(auto& sums, const auto& amounts)
{
    std::ranges::transform(sums, amounts, sums.begin(), std::plus());
}

/// Counts, for each move, what became of the walks of one thread.
class MoveCounter {
public:
    MoveCounter(const Scenario& scenario, const RandomMover& mover, Fate wanted)
        : m_mover(mover), m_wanted(wanted), m_region(fittedRegion(scenario)),
          m_byColumn(spreadsByColumn(movesOf(scenario)))
    {
        const auto moves = static_cast<std::size_t>(scenario.moves) + 1;
        for (auto* counts : {&m_counts.survivors, &m_counts.arrivals, &m_counts.matches})
            counts->resize(moves);
        if (!onlySpreads(scenario))
            return;
        constexpr std::int64_t mostCounts = 4'000'000;
        const int places = m_byColumn ? m_region.size.columns : m_region.size.rows;
        Simulation::Spread& spread = m_counts.spread;
        spread.stride = static_cast<int>(std::int64_t{places} * scenario.moves / mostCounts) + 1;
        spread.counts.resize(moves);
        for (int move = scenario.moves; move >= 0; move -= spread.stride)
            spread.counts[static_cast<std::size_t>(move)].resize(static_cast<std::size_t>(places));
    }

    /// Returns the number of moves made.
    std::int64_t follow(WalkBatches::Batch batch)
    {
        std::vector<Walker> walkers = m_mover.start(batch.first, batch.end);
        // A walk that starts on a goal has not reached it.
        m_counts.survivors[0] += std::ssize(walkers);
        if (m_wanted == Fate::Continues)
            m_counts.matches[0] +=
                std::ranges::count_if(walkers, &RandomMover::Place::isAsked, &Walker::place);
        countSpread(walkers, 0);

        std::span<Walker> going = walkers;
        std::int64_t made = std::ssize(walkers);
        for (std::size_t move = 1; move < m_counts.survivors.size() && !going.empty(); ++move) {
            made += std::ssize(going);
            going = advance(going, move);
            countSpread(going, move);
        }
        return made;
    }

    /// Adds what another thread has counted.
    void add(const MoveCounter& other)
    {
        addTo(m_counts.survivors, other.m_counts.survivors);
        addTo(m_counts.arrivals, other.m_counts.arrivals);
        addTo(m_counts.matches, other.m_counts.matches);
        for (std::size_t move = 0; move < m_counts.spread.counts.size(); ++move)
            addTo(m_counts.spread.counts[move], other.m_counts.spread.counts[move]);
    }

    /// A simulation that has only its counts for each move.
    [[nodiscard]] Simulation result() &&
    {
        // A walk that has ended stays so.
        std::partial_sum(m_counts.arrivals.begin(), m_counts.arrivals.end(), m_counts.arrivals.begin());
        if (m_wanted != Fate::Continues)
            std::partial_sum(m_counts.matches.begin(), m_counts.matches.end(), m_counts.matches.begin());
        return std::move(m_counts);
    }

private:
    /// Makes that move, and counts it. Returns the walks that go on.
    std::span<Walker> advance(std::span<Walker> walkers, std::size_t move)
    {
        m_mover.move(walkers);
        std::int64_t arrivals = 0;
        std::int64_t matches = 0;
        for (const Walker& walker : walkers) {
            arrivals += static_cast<int>(walker.place.fate() == Fate::Reached);
            matches +=
                static_cast<int>(walker.place.fate() == m_wanted) & static_cast<int>(walker.place.isAsked());
        }
        // No branch depends on a walk's fate, which the processor could not foresee.
        std::size_t survivors = 0;
        for (const Walker& walker : walkers) {
            const bool goesOn = walker.place.fate() == Fate::Continues;
            walkers[survivors] = walker;
            survivors += static_cast<std::size_t>(goesOn);
        }
        m_counts.survivors[move] += static_cast<std::int64_t>(survivors);
        m_counts.arrivals[move] += arrivals;
        m_counts.matches[move] += matches;
        return walkers.first(survivors);
    }

    void countSpread(std::span<const Walker> walkers, std::size_t move)
    {
        if (m_counts.spread.counts.empty())
            return;
        std::vector<int>& counts = m_counts.spread.counts[move];
        for (const Walker& walker : walkers) {
            const auto [row, column] = m_region.relative(m_mover.squareOf(walker));
            if (const int place = m_byColumn ? column : row; place >= 0 && place < std::ssize(counts))
                ++counts[static_cast<std::size_t>(place)];
        }
    }

    const RandomMover& m_mover;
    Fate m_wanted;
    Region m_region;
    bool m_byColumn;
    Simulation m_counts;
};

Simulation simulateMoves(const Scenario& scenario, const RandomMover& mover, Fate wanted, WalkBatches batches,
                         const Progress& progress)
{
    std::vector counters(batches.threads(), MoveCounter(scenario, mover, wanted));
    batches.run(progress,
                [&](WalkBatches::Batch batch, std::size_t lane) { return counters[lane].follow(batch); });
    for (const MoveCounter& other : std::span(counters).subspan(1))
        counters.front().add(other);
    return std::move(counters.front()).result();
}

/// 95% of the normal curve lies within this many standard deviations.
constexpr double confidentDeviations = 1.959963984540054;
/// A walk that is still going is stopped here, or sooner where `limits::walksTimesMoves` demands that.
constexpr int mostFollowedMoves = 100'000;
/// The same for a share of the time. A third of these moves count, from a random one in the middle third on.
constexpr int mostWatchedMoves = 3000;

/// The share of `count` among `walks`, with its Wilson interval.
Estimate estimateOf(std::int64_t count, std::int64_t walks)
{
    constexpr double z = confidentDeviations;
    const auto n = static_cast<double>(walks);
    const double share = static_cast<double>(count) / n;
    const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double radius = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {share, count == 0 ? 0 : centre - radius, count == walks ? 1 : centre + radius};
}

/// What is counted for a walk that has no last move.
struct Watch {
    /// The moves before those that count.
    int uncounted = 0;
    /// How many of the counted moves were made from a square that is asked about.
    int visits = 0;
};

/// How many walks had each count, from 0 on.
using Histogram = std::vector<std::int64_t>;

/// What the walks of one thread gave.
struct Endings {
    Histogram counts = Histogram(2);
    std::int64_t stopped = 0;
    int longest = 0;

    void record(std::size_t count, std::int64_t walks)
    {
        if (count >= counts.size())
            counts.resize(count + 1);
        counts[count] += walks;
    }

    void add(const Endings& other)
    {
        for (std::size_t count = 0; count < other.counts.size(); ++count)
            record(count, other.counts[count]);
        stopped += other.stopped;
        longest = std::max(longest, other.longest);
    }
};

struct Moments {
    double mean = 0;
    double variance = 0;
    double skewness = 0;
};

Moments momentsOf(const Histogram& histogram, double walks)
{
    double sum = 0;
    for (std::size_t count = 0; count < histogram.size(); ++count)
        sum += static_cast<double>(count) * static_cast<double>(histogram[count]);
    const double mean = sum / walks;
    double squares = 0;
    double cubes = 0;
    for (std::size_t count = 0; count < histogram.size(); ++count) {
        const double deviation = static_cast<double>(count) - mean;
        const double square = static_cast<double>(histogram[count]) * deviation * deviation;
        squares += square;
        cubes += square * deviation;
    }
    if (squares == 0)
        return {mean};
    return {mean, squares / (walks - 1), cubes / squares / std::sqrt(squares / walks)};
}

/// Follows further walks past the last move, and sets what a simulation has for a question with no last move.
class LongRunSimulator {
public:
    LongRunSimulator(Simulation& simulation, const Scenario& scenario, const Progress& progress)
        : m_simulation(simulation), m_scenario(scenario), m_kind(kindOf(simulation.question.ask)),
          m_on(simulation.question.on), m_isTimeShare(!m_kind.isMean && m_kind.ending == Fate::Continues),
          m_progress(progress)
    {
        simulation.mostMoves =
            static_cast<int>(std::min<std::int64_t>(m_isTimeShare ? mostWatchedMoves : mostFollowedMoves,
                                                    limits::walksTimesMoves / simulation.walks));
        m_counted = m_isTimeShare ? simulation.mostMoves / 3 : simulation.mostMoves;
    }

    void run(const RandomMover& mover, int threads)
    {
        followWalks(mover, threads);
        // Once a walk has had to be stopped, there is no mean, and the others are not followed.
        const bool hasNoMean = m_kind.isMean && m_endings.stopped > 0;
        m_simulation.stopped = hasNoMean ? 1 : m_endings.stopped;
        if (hasNoMean)
            return;
        const auto walks = static_cast<double>(m_simulation.walks);
        const Moments moments = momentsOf(m_endings.counts, walks);
        Estimate estimate;
        std::string& doubt = m_simulation.whyNoInterval;
        if (m_kind.ending != Fate::Continues) {
            estimate = estimateOf(m_endings.counts[1], m_simulation.walks);
            doubt = m_simulation.stopped > 0 ? doubtOfLength(estimate) : "";
        } else {
            const double whole = m_isTimeShare ? m_counted : 1;
            const double radius = confidentDeviations * std::sqrt(moments.variance / walks);
            const double high = moments.mean + radius;
            estimate = {moments.mean / whole, std::max(moments.mean - radius, 0.0) / whole,
                        m_isTimeShare ? std::min(high / whole, 1.0) : high};
            doubt = doubtOfScatter(moments, walks);
            if (doubt.empty())
                doubt = doubtOfLength(estimate);
        }
        m_simulation.longRun =
            doubt.empty() ? estimate : Estimate{estimate.share, 0, std::numeric_limits<double>::infinity()};
    }

private:
    void followWalks(const RandomMover& mover, int threads)
    {
        WalkBatches batches(m_simulation.walks, m_simulation.mostMoves, threads);
        std::vector<Endings> endings(batches.threads());
        batches.run(m_progress, [&](WalkBatches::Batch batch, std::size_t lane) {
            Endings ofBatch;
            const std::int64_t made = follow(mover, batch, ofBatch);
            if (m_kind.isMean && ofBatch.stopped > 0)
                batches.giveUp();
            endings[lane].add(ofBatch);
            return made;
        });
        for (const Endings& ofLane : endings)
            m_endings.add(ofLane);
    }

    /// Returns the number of moves made.
    std::int64_t follow(const RandomMover& mover, WalkBatches::Batch batch, Endings& endings) const
    {
        std::vector<Walker> walkers = mover.start(batch.first, batch.end);
        std::vector<Watch> watches(walkers.size());
        // If all were counted from the same move on, a walk that goes round in a cycle would be off by the
        // same amount every time.
        for (std::size_t walk = 0; m_isTimeShare && walk < walkers.size(); ++walk)
            watches[walk].uncounted = m_counted + static_cast<int>(walkers[walk].random.below(m_counted));

        std::int64_t made = 0;
        std::size_t going = walkers.size();
        for (int move = 1; going > 0; ++move) {
            made += static_cast<std::int64_t>(going);
            endings.longest = std::max(endings.longest, move);
            for (std::size_t walk = 0; walk < going; ++walk)
                watches[walk].visits +=
                    static_cast<int>(move > watches[walk].uncounted && walkers[walk].place.isAsked());
            mover.move(std::span(walkers).first(going));
            for (std::size_t walk = going; walk-- > 0;) {
                if (walkers[walk].place.fate() == Fate::Continues &&
                    move < watches[walk].uncounted + m_counted)
                    continue;
                record(walkers[walk].place, watches[walk].visits, endings);
                --going;
                walkers[walk] = walkers[going];
                watches[walk] = watches[going];
            }
        }
        return made;
    }

    void record(RandomMover::Place last, int visits, Endings& endings) const
    {
        if (last.fate() == Fate::Continues && !m_isTimeShare)
            ++endings.stopped;
        const bool isYes = last.fate() == m_kind.ending && last.isAsked();
        const int count = m_kind.ending == Fate::Continues ? visits : static_cast<int>(isYes);
        endings.record(static_cast<std::size_t>(count), 1);
    }

    /// The normal interval needs an average that is nearly normal. This is Cochran's rule for that, as
    /// Sugden, Smith and Jones refined it.
    static std::string doubtOfScatter(const Moments& moments, double walks)
    {
        if (moments.variance == 0)
            return "every walk gave the same number, which cannot show how far off it is";
        const bool areEnough = walks > 28 + 25 * moments.skewness * moments.skewness;
        return areEnough ? "" : "the walks are too few for how unevenly they count";
    }

    /// The walks cannot show what happens only after more moves than they made. So what they would give on
    /// average is worked out, and compared with the long run.
    [[nodiscard]] std::string doubtOfLength(const Estimate& estimate) const
    {
        try {
            const Progress checking = heldAt(m_progress, 1);
            const double truth = answerTo(m_scenario, m_simulation.question, checking).toDouble();
            const double bias = std::abs(truth - expectedEstimate(checking));
            // With a bias of a third of a standard deviation, the interval still holds in 93.7 cases of 100.
            const double deviation = (estimate.high - estimate.low) / (2 * confidentDeviations);
            return bias <= deviation / 3 ? "" : "the walks were too short to show the long run";
        } catch (const InputError&) {
            return "past the limits of the long run, nothing tells whether the walks were long enough";
        }
    }

    /// The expected value of the estimate, for walks of no more moves than these made.
    [[nodiscard]] double expectedEstimate(const Progress& progress) const
    {
        Scenario shortened = m_scenario;
        shortened.moves = m_isTimeShare ? 3 * m_counted : m_endings.longest;
        if (m_kind.ending != Fate::Continues)
            return answerTo(shortened, {m_kind.ending == Fate::Lost ? Ask::Lost : Ask::Reached, m_on},
                            progress)
                .toDouble();
        double sum = 0;
        for (Walk walk(shortened); walk.move() < shortened.moves; walk.step()) {
            tell(progress, static_cast<double>(walk.move()) / shortened.moves);
            Real standing = m_on.empty() ? walk.totals().onBoard : Real();
            for (const Square square : m_on)
                standing += walk.at(square);
            sum += standing.toDouble() * weightOfMove(walk.move());
        }
        return sum;
    }

    /// What standing on the squares at that move adds to the estimate, on average.
    [[nodiscard]] double weightOfMove(int move) const
    {
        if (!m_isTimeShare)
            return 1;
        const int watchesThatCountIt = std::max(m_counted - std::abs(move + 1 - 2 * m_counted), 0);
        return static_cast<double>(watchesThatCountIt) / m_counted / m_counted;
    }

    Simulation& m_simulation;
    const Scenario& m_scenario;
    const QuestionKind& m_kind;
    const std::set<Square>& m_on;
    bool m_isTimeShare;
    const Progress& m_progress;
    /// The most moves of a walk that are counted.
    int m_counted = 0;
    Endings m_endings;
};

} // namespace

Estimate Simulation::onBoard(int move) const
{
    return estimateOf(survivors.at(static_cast<std::size_t>(move)), walks);
}

Estimate Simulation::reached(int move) const
{
    return estimateOf(arrivals.at(static_cast<std::size_t>(move)), walks);
}

std::optional<Estimate> Simulation::answer(int move) const
{
    return matches.empty() ? longRun : estimateOf(matches.at(static_cast<std::size_t>(move)), walks);
}

void validateSimulation(const Scenario& scenario, std::int64_t walks, const Question& question)
{
    validate(scenario);
    if (const QuestionKind& kind = kindOf(question.ask); !kind.isSimulated)
        throw InputError("a simulation does not estimate " + std::string(kind.name) +
                         "; ask for a plain chance, or for the expected moves");
    requireBoardFor(question.ask, scenario);
    const std::int64_t most = std::min(limits::walks, limits::walksTimesMoves / std::max(scenario.moves, 1));
    if (walks < 1 || walks > most) {
        throw InputError(std::to_string(walks) + " walks is out of range; " + std::to_string(scenario.moves) +
                         " moves allow 1 to " + std::to_string(most));
    }
}

Simulation simulate(const Scenario& scenario, std::int64_t walks, std::uint64_t seed,
                    const Progress& progress, const Question& question, int threads)
{
    validateSimulation(scenario, walks, question);
    validateSquaresOf(question);
    const bool hasNoLastMove = isLongRun(question.ask);
    const Region region = hasNoLastMove ? Region(scenario.board).grown(gutterOf(scenario))
                                        : reachableRegion(scenario, scenario.moves);
    const RandomMover mover(scenario, seed, question.on, region);
    // A question with no last move gets a second set of as many walks. Progress is measured in walks.
    const double firstSet = hasNoLastMove ? 0.5 : 1;
    Simulation simulation = simulateMoves(scenario, mover, kindOf(question.ask).ending,
                                          {walks, scenario.moves, threads}, partOf(progress, 0, firstSet));
    simulation.walks = walks;
    simulation.seed = seed;
    simulation.question = withoutCounting(question);
    if (hasNoLastMove) {
        simulation.matches.clear();
        LongRunSimulator(simulation, scenario, partOf(progress, firstSet, 1)).run(mover, threads);
    }
    return simulation;
}

std::vector<Square> randomWalk(const Scenario& scenario, std::uint64_t seed)
{
    validate(scenario);
    const RandomMover mover(scenario, seed, {}, reachableRegion(scenario, scenario.moves));
    std::vector<Walker> walkers = mover.start(0, 1);
    std::vector<Square> path{mover.squareOf(walkers.front())};
    for (bool going = true; going && std::ssize(path) <= scenario.moves;) {
        mover.move(walkers);
        going = walkers.front().place.fate() == Fate::Continues;
        path.push_back(mover.squareOf(walkers.front()));
    }
    return path;
}

} // namespace knightfall
