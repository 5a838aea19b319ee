#include "core/walk/drop_limit.h"

#include "core/scenario/extent.h"
#include "core/walk/kernel/stepper.h"

#include <utility>

namespace knightfall {
namespace {

/// A walk drops from at most 2^23 squares, at most 2^18 times. The other 64 bits keep all that is dropped
/// below the last digit.
constexpr int marginBits = 105;
/// Squares keep their digits down to 1e-300 of the peak, which is at least 2^−23 of what is on the board.
constexpr int squareBits = 1000 + 23;

/// The chance of ending with `fate` at the first move where that is possible, or 1 if it never is.
/// Only shortest paths arrive that soon, so a breadth-first search finds it.
Real firstEnding(const Scenario& scenario, const Rules& rules, Fate fate)
{
    constexpr int unseen = -1;
    const Region region = layerRegion(scenario);
    std::vector<int> numbers(region.squares(), unseen);
    std::vector<std::pair<Square, Wide>> front;
    std::vector<std::pair<Square, Wide>> next;
    std::vector<Rules::Landing> landings;
    const Starts starts = startsOf(scenario);
    const Wide startTotal(static_cast<double>(totalWeight(starts)));
    for (const auto& [start, weight] : starts) {
        front.emplace_back(start, Wide(static_cast<double>(weight)) / startTotal);
        numbers[region.index(start)] = 0;
    }
    Wide ended;
    for (int move = 0, firstNumber = 1; move < scenario.moves && ended.isZero() && !front.empty(); ++move) {
        for (const auto& [square, mass] : front) {
            const Wide share = mass / Wide(static_cast<double>(rules.destinations(square, landings)));
            for (const auto& [landing, weight] : landings) {
                if (rules.fate(landing) == fate)
                    ended += share * Wide(static_cast<double>(weight));
                if (rules.fate(landing) != Fate::Continues)
                    continue;
                int& number = numbers[region.index(landing)];
                if (number == unseen) {
                    number = firstNumber + static_cast<int>(next.size());
                    next.emplace_back(landing, Wide());
                }
                if (number >= firstNumber)
                    next[static_cast<std::size_t>(number - firstNumber)].second +=
                        share * Wide(static_cast<double>(weight));
            }
        }
        firstNumber += static_cast<int>(next.size());
        front = std::exchange(next, {});
    }
    return ended.isZero() ? Real(1.0) : ended.toReal();
}

/// The chance of lasting all the moves without leaving a small box around the first start. Once that is too
/// small to be of use, it is taken for 0.
Real chanceOfStayingNear(const Scenario& scenario)
{
    const Region box = Region(firstStart(scenario), {1, 1}).grown({32, 32}).within(layerRegion(scenario));
    Stepper pilot(scenario, box, Direction::Forward, 1);
    while (pilot.move() < scenario.moves) {
        pilot.step([](Real /*floor*/) { return true; });
        if (pilot.move() % 64 == 0 && pilot.sum() < Real(1.0, -1000))
            return {};
    }
    return pilot.sum();
}

} // namespace

bool DropLimit::allows(Real floor, const Totals& totals)
{
    const Real needed = floor.timesTwoTo(marginBits);
    if (!m_canLose)
        m_canLose = canLose(m_scenario);
    return leastOnBoard() >= needed.timesTwoTo(squareBits) &&
           (!*m_canLose || leastEnded(Fate::Lost, totals.lost) >= needed) &&
           (m_scenario.goals.empty() || leastEnded(Fate::Reached, totals.reached) >= needed);
}

Real DropLimit::leastEnded(Fate fate, Real soFar)
{
    if (!soFar.isZero())
        return soFar;
    if (!m_firstEndings.contains(fate))
        m_firstEndings[fate] = firstEnding(m_scenario, m_rules, fate);
    return m_firstEndings[fate];
}

Real DropLimit::leastOnBoard()
{
    if (!m_leastOnBoard)
        m_leastOnBoard = hasEnds(m_scenario) ? chanceOfStayingNear(m_scenario) : Real(1.0);
    return *m_leastOnBoard;
}

} // namespace knightfall
