#include "core/questions/long_run_simulation.h"

#include "core/numbers/progress_part.h"
#include "core/questions/estimate.h"
#include "core/questions/questions.h"
#include "core/questions/walk_batches.h"

#include <knightfall/walk.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

namespace knightfall {
namespace {

/// A walk that is still going is stopped here, or sooner where `limits::walksTimesMoves` demands that.
constexpr int mostFollowedMoves = 100'000;
/// For a share of the time, a walk is stopped here. A third of these moves are counted, in a stretch that
/// begins at a random move of the middle third.
constexpr int mostWatchedMoves = 3000;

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
        const double squared = static_cast<double>(histogram[count]) * deviation * deviation;
        squares += squared;
        cubes += squared * deviation;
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
        std::vector<RandomMover::Walker> walkers = mover.start(batch.first, batch.end);
        std::vector<Watch> watches(walkers.size());
        // If all walks were counted from the same move on, a walk that goes round in a cycle would be off by
        // the same amount every time.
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

void simulateLongRun(Simulation& simulation, const Scenario& scenario, const RandomMover& mover, int threads,
                     const Progress& progress)
{
    LongRunSimulator(simulation, scenario, progress).run(mover, threads);
}

} // namespace knightfall
