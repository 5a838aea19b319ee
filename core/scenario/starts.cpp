#include "core/scenario/starts.h"

#include "core/scenario/rules.h"

#include <algorithm>

namespace knightfall {

Starts startsOf(const Scenario& scenario)
{
    if (const std::optional<Square> start = onlyStart(scenario))
        return {{*start, 1}};
    if (!scenario.startsAnywhere)
        return scenario.starts;
    Starts starts;
    forEachSquare(scenario.board, [&](Square square) {
        if (isStart(scenario, square))
            starts.emplace_hint(starts.end(), square, 1);
    });
    return starts;
}

std::set<Square> startSquares(const Scenario& scenario)
{
    std::set<Square> squares;
    for (const auto& [square, weight] : startsOf(scenario))
        squares.insert(squares.end(), square);
    return squares;
}

std::int64_t countOfStarts(const Scenario& scenario)
{
    if (scenario.startsAnywhere)
        return scenario.board.squares() - std::ssize(scenario.holes) - std::ssize(scenario.traps) -
               std::ssize(scenario.goals);
    return std::max<std::int64_t>(std::ssize(scenario.starts), 1);
}

std::optional<Square> onlyStart(const Scenario& scenario)
{
    return scenario.startsAnywhere || !scenario.starts.empty() ? std::nullopt : std::optional(scenario.start);
}

Square firstStart(const Scenario& scenario)
{
    if (!scenario.startsAnywhere)
        return scenario.starts.empty() ? scenario.start : scenario.starts.begin()->first;
    return findSquare(scenario.board, [&](Square square) { return isStart(scenario, square); })
        .value_or(Square());
}

Region regionOfStarts(const Scenario& scenario)
{
    if (scenario.startsAnywhere)
        return scenario.board;
    Region region(firstStart(scenario), {1, 1});
    for (const auto& [square, weight] : scenario.starts)
        region = region.including(square);
    return region;
}

bool isStart(const Scenario& scenario, Square square)
{
    if (scenario.startsAnywhere)
        return scenario.board.contains(square) && kindAt(scenario, square) == SquareKind::Free;
    return scenario.starts.empty() ? square == scenario.start : scenario.starts.contains(square);
}

bool startsAnywhere(const Scenario& scenario)
{
    return scenario.startsAnywhere;
}

bool startsOnAGoal(const Scenario& scenario)
{
    return std::ranges::any_of(scenario.goals, [&](Square goal) { return isStart(scenario, goal); });
}

bool hasUnweightedStarts(const Scenario& scenario)
{
    return scenario.startsAnywhere || totalWeight(scenario.starts) == std::ssize(scenario.starts);
}

bool hasSameStarts(const Scenario& a, const Scenario& b)
{
    return a.startsAnywhere == b.startsAnywhere && a.starts == b.starts && onlyStart(a) == onlyStart(b);
}

Weight totalWeight(const Starts& starts)
{
    Weight total = 0;
    for (const auto& [square, weight] : starts)
        total += weight;
    return total;
}

void setStart(Scenario& scenario, Square start)
{
    setStarts(scenario, {{start, 1}});
}

void setStarts(Scenario& scenario, Starts starts)
{
    scenario.start = starts.begin()->first;
    scenario.starts = starts.size() > 1 ? std::move(starts) : Starts();
    scenario.startsAnywhere = false;
}

void setStartsAnywhere(Scenario& scenario)
{
    setStart(scenario, {});
    scenario.startsAnywhere = true;
}

void copyStarts(const Scenario& from, Scenario& to)
{
    to.start = from.start;
    to.starts = from.starts;
    to.startsAnywhere = from.startsAnywhere;
}

} // namespace knightfall
