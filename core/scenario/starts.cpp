#include "core/scenario/starts.h"

#include "core/scenario/notation.h"
#include "core/scenario/rules.h"

#include <algorithm>

namespace knightfall {
namespace {

std::int64_t countOfFreeSquares(const Scenario& scenario)
{
    return scenario.board.squares() - std::ssize(scenario.holes) - std::ssize(scenario.traps) -
           std::ssize(scenario.goals);
}

} // namespace

Starts startsOf(const Scenario& scenario)
{
    return scenario.starts.empty() ? Starts{{scenario.start, 1}} : scenario.starts;
}

std::set<Square> startSquares(const Scenario& scenario)
{
    std::set<Square> squares{firstStart(scenario)};
    for (const auto& [square, weight] : scenario.starts)
        squares.insert(squares.end(), square);
    return squares;
}

Square firstStart(const Scenario& scenario)
{
    return scenario.starts.empty() ? scenario.start : scenario.starts.begin()->first;
}

bool isStart(const Scenario& scenario, Square square)
{
    return scenario.starts.empty() ? square == scenario.start : scenario.starts.contains(square);
}

bool hasSameStarts(const Scenario& a, const Scenario& b)
{
    return a.starts == b.starts && firstStart(a) == firstStart(b);
}

Weight totalWeight(const Starts& starts)
{
    Weight total = 0;
    for (const auto& [square, weight] : starts)
        total += weight;
    return total;
}

void setStarts(Scenario& scenario, Starts starts)
{
    scenario.start = starts.begin()->first;
    scenario.starts = starts.size() > 1 ? std::move(starts) : Starts();
}

Starts everyFreeSquare(const Scenario& scenario)
{
    if (scenario.endless)
        throw InputError("a walk cannot start on every square of the endless board");
    if (const std::int64_t count = countOfFreeSquares(scenario); count > limits::starts)
        throw InputError(grouped(count) + " starts are too many; the limit is " + grouped(limits::starts));
    Starts starts;
    forEachSquare(scenario.board, [&](Square square) {
        if (kindAt(scenario, square) == SquareKind::Free)
            starts.emplace_hint(starts.end(), square, 1);
    });
    if (starts.empty())
        throw InputError("no square is free to start on");
    return starts;
}

bool startsAnywhere(const Scenario& scenario)
{
    return !scenario.starts.empty() && std::ssize(scenario.starts) == countOfFreeSquares(scenario) &&
           totalWeight(scenario.starts) == std::ssize(scenario.starts);
}

} // namespace knightfall
