#include "core/numbers/progress_part.h"
#include "core/questions/long_run_simulation.h"
#include "core/questions/questions.h"
#include "core/questions/random_mover.h"
#include "core/scenario/extent.h"

#include <algorithm>
#include <numeric>
#include <string>

namespace knightfall {
namespace {

/// Counts `Simulation::spread`, and nothing unless the walk only spreads.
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

/// Sets all that `simulation` has by move.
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
        Square piece = scenario.start;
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
                    const Progress& progress, const Question& question)
{
    validateSimulation(scenario, walks);
    validateSquaresOf(question);
    Simulation simulation{.walks = walks, .seed = seed, .question = question};
    // A question with no last move gets a second set of as many walks. Progress is measured in walks.
    const double sets = isLongRun(question.ask) ? 2 : 1;
    simulateMoves(simulation, scenario, partOf(progress, 0, 1 / sets));
    if (isLongRun(question.ask)) {
        simulation.matches.clear();
        simulateLongRun(simulation, scenario, partOf(progress, 1 / sets, 1));
    }
    return simulation;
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
