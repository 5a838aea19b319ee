#include "core/model/rules.h"

#include <knightfall/simulation.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <string>

namespace knightfall {
namespace {

class RandomMover {
public:
    RandomMover(const Scenario& scenario, std::uint64_t seed) : m_rules(scenario), m_random(seed) {}

    /// Moves the piece, and returns whether its walk goes on.
    bool move(Square& piece)
    {
        m_rules.destinations(piece, m_landings);
        // With at most 252 choices, the remainder of a 64-bit draw is even to 1 part in 7e16.
        piece = m_landings[m_random() % m_landings.size()];
        return m_rules.fate(piece) == Fate::Continues;
    }

private:
    Rules m_rules;
    std::mt19937_64 m_random;
    std::vector<Square> m_landings;
};

} // namespace

Estimate Simulation::onBoard(int move) const
{
    constexpr double z = 1.959963984540054;
    const std::int64_t alive = survivors.at(static_cast<std::size_t>(move));
    const auto n = static_cast<double>(walks);
    const double share = static_cast<double>(alive) / n;
    const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double radius = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {share, alive == 0 ? 0 : centre - radius, alive == walks ? 1 : centre + radius};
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
    validateSimulation(scenario, walks);
    RandomMover mover(scenario, seed);
    Simulation result{walks, seed, std::vector<std::int64_t>(static_cast<std::size_t>(scenario.moves) + 1)};
    std::size_t sinceReport = 0;
    for (std::int64_t walk = 0; walk < walks; ++walk) {
        Square piece = scenario.start;
        std::size_t move = 0;
        do {
            ++result.survivors[move++];
        } while (move < result.survivors.size() && mover.move(piece));

        sinceReport += move;
        if (progress && sinceReport > 20'000) {
            progress(static_cast<double>(walk + 1) / static_cast<double>(walks));
            sinceReport = 0;
        }
    }
    return result;
}

std::vector<Square> randomWalk(const Scenario& scenario, std::uint64_t seed)
{
    RandomMover mover(scenario, seed);
    std::vector<Square> path{scenario.start};
    for (bool going = true; going && std::ssize(path) <= scenario.moves;) {
        path.push_back(path.back());
        going = mover.move(path.back());
    }
    return path;
}

} // namespace knightfall
