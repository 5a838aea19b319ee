#include "core/numbers/progress_part.h"
#include "core/questions/estimate.h"
#include "core/questions/long_run_simulation.h"
#include "core/questions/questions.h"
#include "core/questions/random_mover.h"
#include "core/questions/walk_batches.h"
#include "core/scenario/endings.h"
#include "core/scenario/extent.h"

#include <knightfall/simulation.h>

#include <algorithm>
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
    const Region region = hasNoLastMove ? scenario.board : reachableRegion(scenario, scenario.moves);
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
        simulateLongRun(simulation, scenario, mover, threads, partOf(progress, firstSet, 1));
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
