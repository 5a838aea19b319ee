#include "core/analysis/answers.h"
#include "core/analysis/random_mover.h"
#include "core/analysis/sample.h"
#include "core/model/extent.h"

#include <knightfall/simulation.h>

#include <algorithm>
#include <numeric>
#include <string>

namespace knightfall {
namespace {

/// Calls `visit(move, square, fate)` for the start of each walk and for each of its moves.
template <typename Visit>
Simulation simulateAndVisit(const Scenario& scenario, std::int64_t walks, std::uint64_t seed,
                            const Progress& progress, Visit visit)
{
    validateSimulation(scenario, walks);

    RandomMover mover(scenario, seed);
    Simulation result{walks, seed, std::vector<std::int64_t>(static_cast<std::size_t>(scenario.moves) + 1)};
    std::size_t sinceReport = 0;
    for (std::int64_t walk = 0; walk < walks; ++walk) {
        Square piece = scenario.start;
        std::size_t move = 0;
        for (Fate fate = Fate::Continues; fate == Fate::Continues && move < result.survivors.size(); ++move) {
            fate = move == 0 ? Fate::Continues : mover.move(piece);
            visit(move, piece, fate);
            result.survivors[move] += fate == Fate::Continues ? 1 : 0;
        }

        sinceReport += move;
        if (progress && sinceReport > 20'000) {
            progress(static_cast<double>(walk + 1) / static_cast<double>(walks));
            sinceReport = 0;
        }
    }
    return result;
}

/// Counts nothing unless the walk only spreads.
class SpreadCounter {
public:
    explicit SpreadCounter(const Scenario& scenario)
        : m_region(fittedRegion(scenario)), m_byColumn(spreadsByColumn(movesOf(scenario)))
    {
        if (!onlySpreads(scenario))
            return;
        constexpr std::int64_t mostCounts = 4'000'000;
        const int places = m_byColumn ? m_region.size.columns : m_region.size.rows;
        m_spread.stride = static_cast<int>(std::int64_t{places} * scenario.moves / mostCounts) + 1;
        m_spread.counts.resize(static_cast<std::size_t>(scenario.moves) + 1);
        for (int move = scenario.moves; move >= 0; move -= m_spread.stride)
            m_spread.counts[static_cast<std::size_t>(move)].resize(static_cast<std::size_t>(places));
    }

    void count(std::size_t move, Square piece)
    {
        if (m_spread.counts.empty())
            return;
        const int place = m_byColumn ? m_region.relative(piece).column : m_region.relative(piece).row;
        if (place >= 0 && place < std::ssize(m_spread.counts[move]))
            ++m_spread.counts[move][static_cast<std::size_t>(place)];
    }

    [[nodiscard]] const SimulatedSpread& result() const { return m_spread; }

private:
    Region m_region;
    bool m_byColumn;
    SimulatedSpread m_spread;
};

} // namespace

Estimate Simulation::onBoard(int move) const
{
    return estimateOf(survivors.at(static_cast<std::size_t>(move)), walks);
}

void validateSimulation(const Scenario& scenario, std::int64_t walks)
{
    validate(scenario);
    const std::int64_t most = std::min(limits::walks, limits::walksTimesMoves / std::max(scenario.moves, 1));
    if (walks < 1 || walks > most) {
        throw InputError(std::to_string(walks) + " walks is out of range; " + std::to_string(scenario.moves) +
                         " moves allow 1 to " + std::to_string(most));
    }
}

Simulation simulate(const Scenario& scenario, std::int64_t walks, std::uint64_t seed,
                    const Progress& progress)
{
    return simulateAndVisit(scenario, walks, seed, progress, [](std::size_t, Square, Fate) {});
}

std::optional<Estimate> Sample::answer(int move) const
{
    return longRun ? longRun->estimate : estimateOf(matches.at(static_cast<std::size_t>(move)), walks);
}

Estimate Sample::reached(int move) const
{
    return estimateOf(arrivals.at(static_cast<std::size_t>(move)), walks);
}

Sample sampleWalks(const Scenario& scenario, const Question& question, std::int64_t walks, std::uint64_t seed,
                   const Progress& progress)
{
    validateSample(scenario, question, walks);

    const double firstPart = isLongRun(question.ask) ? 0.2 : 1;
    const Fate wanted = fateAskedAbout(question.ask);
    std::vector<std::int64_t> matches(static_cast<std::size_t>(scenario.moves) + 1);
    std::vector<std::int64_t> arrivals(matches.size());
    SpreadCounter spread(scenario);
    Simulation simulation =
        simulateAndVisit(scenario, walks, seed, partOf(progress, 0, firstPart),
                         [&](std::size_t move, Square piece, Fate fate) {
                             if (fate == wanted && (question.on.empty() || question.on.contains(piece)))
                                 ++matches[move];
                             if (fate == Fate::Reached)
                                 ++arrivals[move];
                             spread.count(move, piece);
                         });

    // A walk that has ended stays so.
    if (wanted != Fate::Continues)
        std::partial_sum(matches.begin(), matches.end(), matches.begin());
    std::partial_sum(arrivals.begin(), arrivals.end(), arrivals.begin());
    Sample sample{std::move(simulation), question, std::move(matches), std::move(arrivals), spread.result()};
    if (isLongRun(question.ask))
        sample.longRun = sampleLongRun(scenario, question, walks, seed, partOf(progress, firstPart, 1));
    return sample;
}

std::vector<Square> randomWalk(const Scenario& scenario, std::uint64_t seed)
{
    RandomMover mover(scenario, seed);
    std::vector<Square> path{scenario.start};
    for (bool going = true; going && std::ssize(path) <= scenario.moves;) {
        path.push_back(path.back());
        going = mover.move(path.back()) == Fate::Continues;
    }
    return path;
}

} // namespace knightfall
