#include "core/long_run/transition_matrix.h"

#include "core/numbers/big_numbers.h"
#include "core/scenario/notation.h"

#include <algorithm>

namespace knightfall {

TransitionMatrix::TransitionMatrix(const Scenario& scenario, Tally wanted) : tally(wanted)
{
    const Rules rules(scenario);
    if (scenario.endless)
        throw InputError("the matrix of the endless board has no end either; give the board a size");
    if (!fits(scenario))
        throw InputError(grouped(scenario.board.squares() - std::ssize(scenario.holes)) +
                         " squares are too many to lay the matrix out; the limit is " +
                         grouped(limits::matrixSquares) + ", but a CSV of it may be larger");

    forEachSquare(scenario.board, [&](Square square) {
        if (rules.fate(square) == Fate::Continues)
            states.emplace_back(square);
    });
    freeSquares = states.size();
    std::ranges::copy_if(scenario.goals, std::back_inserter(states),
                         [&](Square goal) { return isStart(scenario, goal); });
    firstAbsorbing = states.size();
    states.insert(states.end(), scenario.goals.begin(), scenario.goals.end());
    states.insert(states.end(), scenario.traps.begin(), scenario.traps.end());

    const std::size_t fallen = states.size();
    chances.assign(fallen + 1, std::vector<mpq_class>(fallen + 1));
    std::vector<Rules::Landing> landings;
    for (std::size_t from = 0; from < firstAbsorbing; ++from) {
        const mpz_class total = toInteger(rules.destinations(states[from].value(), landings));
        for (const auto& [landing, weight] : landings) {
            const std::size_t first = rules.fate(landing) == Fate::Continues ? 0 : firstAbsorbing;
            const auto to =
                std::find(states.begin() + static_cast<std::ptrdiff_t>(first), states.end(), landing);
            chances[from][static_cast<std::size_t>(to - states.begin())] +=
                tally == Tally::Paths ? mpq_class(1) : mpq_class(toInteger(weight)) / total;
        }
    }
    if (std::ranges::any_of(chances, [](const std::vector<mpq_class>& row) { return row.back() != 0; }))
        states.emplace_back();
    chances.resize(states.size());
    for (std::vector<mpq_class>& row : chances)
        row.resize(states.size());
    for (std::size_t state = firstAbsorbing; state < states.size(); ++state)
        chances[state][state] = 1;
}

} // namespace knightfall
