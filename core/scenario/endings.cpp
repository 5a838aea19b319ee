#include "core/scenario/endings.h"

#include "core/scenario/rules.h"

#include <algorithm>

namespace knightfall {
namespace {

/// The window asks at every move, so the search must take no time that it would notice.
constexpr std::int64_t mostSearchedSquares = 10'000;

bool hasDangers(const Scenario& scenario)
{
    const bool edgeLoses = scenario.edge == EdgeRule::Fall && !scenario.endless;
    const bool holesLose = !scenario.holes.empty() && !holesBlock(scenario.edge);
    return edgeLoses || holesLose || !scenario.traps.empty();
}

bool findsALoss(const Scenario& scenario)
{
    const Rules rules(scenario);
    const std::set<Square> starts = startSquares(scenario);
    std::vector<Square> open(starts.begin(), starts.end());
    std::vector<bool> isSeen(Region(scenario.board).squares());
    std::vector<Rules::Landing> landings;
    while (!open.empty()) {
        rules.destinations(open.back(), landings);
        open.pop_back();
        for (const auto& [square, weight] : landings) {
            const Fate fate = rules.fate(square);
            if (fate == Fate::Lost)
                return true;
            if (fate == Fate::Continues && !isSeen[indexOf(square, scenario.board)]) {
                isSeen[indexOf(square, scenario.board)] = true;
                open.push_back(square);
            }
        }
    }
    return false;
}

} // namespace

bool canLose(const Scenario& scenario)
{
    const bool isSearched = !scenario.endless && scenario.board.squares() <= mostSearchedSquares;
    return hasDangers(scenario) && (!isSearched || findsALoss(scenario));
}

bool hasEnds(const Scenario& scenario)
{
    return !scenario.goals.empty() || canLose(scenario);
}

bool onlySpreads(const Scenario& scenario)
{
    return scenario.endless && !hasEnds(scenario);
}

bool meetsTheEdge(const Scenario& scenario)
{
    if (scenario.endless)
        return false;
    const std::vector<WeightedMove> plain = movesOf(scenario);
    bool meets = false;
    forEachNearEdge(scenario.board, {}, reachOf(scenario), [&](Square square) {
        if (meets || !canMoveFrom(scenario, square))
            return;
        const auto leaves = [&](Offset offset) { return !scenario.board.contains(square + offset); };
        const auto own = scenario.stepsAt.find(square);
        meets = own == scenario.stepsAt.end() ? std::ranges::any_of(plain, leaves, &WeightedMove::offset)
                                              : std::ranges::any_of(own->second, leaves, offsetOf);
    });
    return meets;
}

} // namespace knightfall
