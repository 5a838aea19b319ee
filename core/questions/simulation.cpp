#include "core/numbers/progress_part.h"
#include "core/questions/questions.h"
#include "core/questions/random_mover.h"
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

/// Fills `Simulation::spread`. It does nothing unless `onlySpreads()` holds.
class SpreadCounter {
public:
    SpreadCounter(const Scenario& scenario, Simulation& simulation)
        : m_region(fittedRegion(scenario)), m_byColumn(spreadsByColumn(movesOf(scenario))),
          m_counts(simulation.spread.counts)
    {
        if (!onlySpreads(scenario))
            return;
        constexpr std::int64_t mostCounts = 4'000'000;
        const int places = m_byColumn ? m_region.size.columns : m_region.size.rows;
        simulation.spread.stride = static_cast<int>(std::int64_t{places} * scenario.moves / mostCounts) + 1;
        m_counts.resize(static_cast<std::size_t>(scenario.moves) + 1);
        for (int move = scenario.moves; move >= 0; move -= simulation.spread.stride)
            m_counts[static_cast<std::size_t>(move)].resize(static_cast<std::size_t>(places));
    }

    void count(std::size_t move, Square piece)
    {
        if (m_counts.empty())
            return;
        const int place = m_byColumn ? m_region.relative(piece).column : m_region.relative(piece).row;
        if (place >= 0 && place < std::ssize(m_counts[move]))
            ++m_counts[move][static_cast<std::size_t>(place)];
    }

private:
    Region m_region;
    bool m_byColumn;
    std::vector<std::vector<int>>& m_counts;
};

/// Fills the counts that `simulation` has for each move.
void simulateMoves(Simulation& simulation, const Scenario& scenario, const Progress& progress)
{
    const std::set<Square>& on = simulation.question.on;
    const Fate wanted = kindOf(simulation.question.ask).ending;
    const auto moves = static_cast<std::size_t>(scenario.moves) + 1;
    for (auto* counts : {&simulation.survivors, &simulation.arrivals, &simulation.matches})
        counts->resize(moves);
    SpreadCounter spread(scenario, simulation);
    const auto count = [&](std::size_t move, Square piece, Fate fate) {
        simulation.survivors[move] += fate == Fate::Continues ? 1 : 0;
        simulation.arrivals[move] += fate == Fate::Reached ? 1 : 0;
        simulation.matches[move] += fate == wanted && (on.empty() || on.contains(piece)) ? 1 : 0;
        spread.count(move, piece);
    };

    RandomMover mover(scenario, simulation.seed);
    std::size_t sinceReport = 0;
    for (std::int64_t done = 1; done <= simulation.walks; ++done) {
        Square piece = mover.drawStart();
        std::size_t move = 0;
        for (Fate fate = Fate::Continues; fate == Fate::Continues && move < moves; ++move) {
            fate = move == 0 ? Fate::Continues : mover.move(piece);
            count(move, piece, fate);
        }
        sinceReport += move;
        if (sinceReport > 20'000) {
            tell(progress, static_cast<double>(done) / static_cast<double>(simulation.walks));
            sinceReport = 0;
        }
    }

    // A walk that has ended stays so.
    std::partial_sum(simulation.arrivals.begin(), simulation.arrivals.end(), simulation.arrivals.begin());
    if (wanted != Fate::Continues)
        std::partial_sum(simulation.matches.begin(), simulation.matches.end(), simulation.matches.begin());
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

/// How many walks had each count.
using Histogram = std::map<int, std::int64_t>;

struct Moments {
    double mean = 0;
    double variance = 0;
    double skewness = 0;
};

Moments momentsOf(const Histogram& histogram, double walks)
{
    double sum = 0;
    for (const auto& [count, times] : histogram)
        sum += static_cast<double>(count * times);
    const double mean = sum / walks;
    double squares = 0;
    double cubes = 0;
    for (const auto& [count, times] : histogram) {
        const double square = static_cast<double>(times) * (count - mean) * (count - mean);
        squares += square;
        cubes += square * (count - mean);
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

    void run()
    {
        if (!followWalks())
            return;
        const auto walks = static_cast<double>(m_simulation.walks);
        const Moments moments = momentsOf(m_counts, walks);
        Estimate estimate;
        std::string& doubt = m_simulation.whyNoInterval;
        if (m_kind.ending != Fate::Continues) {
            estimate = estimateOf(m_counts[1], m_simulation.walks);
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
    /// Returns false if a mean is asked for and a walk had to be stopped, since there is then no mean.
    bool followWalks()
    {
        RandomMover mover(m_scenario, m_simulation.seed);
        int sinceReport = 0;
        for (std::int64_t done = 1; done <= m_simulation.walks; ++done) {
            // If all were counted from the same move on, a walk that goes round in a cycle would be off by
            // the same amount every time.
            const int uncounted =
                m_isTimeShare ? m_counted + static_cast<int>(mover.drawBelow(m_counted)) : 0;
            const FollowedWalk walk =
                follow(mover, mover.drawStart(), m_on, uncounted, uncounted + m_counted);
            if (walk.fate == Fate::Continues && !m_isTimeShare) {
                ++m_simulation.stopped;
                if (m_kind.isMean)
                    return false;
            }
            const bool isYes = walk.fate == m_kind.ending && (m_on.empty() || m_on.contains(walk.last));
            ++m_counts[m_kind.ending == Fate::Continues ? walk.visits : static_cast<int>(isYes)];
            m_longest = std::max(m_longest, walk.moves);

            sinceReport += walk.moves;
            if (sinceReport > 20'000) {
                tell(m_progress, static_cast<double>(done) / static_cast<double>(m_simulation.walks));
                sinceReport = 0;
            }
        }
        return true;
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
        shortened.moves = m_isTimeShare ? 3 * m_counted : m_longest;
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
    int m_longest = 0;
    Histogram m_counts;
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
    const std::int64_t most = std::min(limits::walks, limits::walksTimesMoves / std::max(scenario.moves, 1));
    if (walks < 1 || walks > most) {
        throw InputError(std::to_string(walks) + " walks is out of range; " + std::to_string(scenario.moves) +
                         " moves allow 1 to " + std::to_string(most));
    }
}

Simulation simulate(const Scenario& scenario, std::int64_t walks, std::uint64_t seed,
                    const Progress& progress, const Question& question)
{
    validateSimulation(scenario, walks, question);
    validateSquaresOf(question);
    Simulation simulation{.walks = walks, .seed = seed, .question = withoutCounting(question)};
    // A question with no last move gets a second set of as many walks. Progress is measured in walks.
    const double sets = isLongRun(question.ask) ? 2 : 1;
    simulateMoves(simulation, scenario, partOf(progress, 0, 1 / sets));
    if (isLongRun(question.ask)) {
        simulation.matches.clear();
        LongRunSimulator(simulation, scenario, partOf(progress, 1 / sets, 1)).run();
    }
    return simulation;
}

std::vector<Square> randomWalk(const Scenario& scenario, std::uint64_t seed)
{
    RandomMover mover(scenario, seed);
    std::vector<Square> path{mover.drawStart()};
    for (bool going = true; going && std::ssize(path) <= scenario.moves;) {
        path.push_back(path.back());
        going = mover.move(path.back()) == Fate::Continues;
    }
    return path;
}

} // namespace knightfall
