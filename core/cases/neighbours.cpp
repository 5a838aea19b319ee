#include "core/cases/neighbours.h"

#include "core/scenario/notation.h"
#include "core/scenario/starts.h"

#include <algorithm>
#include <random>

namespace knightfall {
namespace {

using Numbers = Neighbour::Numbers;

Scenario ballOnAGrid(const Numbers& numbers)
{
    return {.board = {numbers[0], numbers[1]},
            .moves = numbers[2],
            .start = {numbers[3], numbers[4]},
            .piece = Piece::leaper(0, 1)};
}

std::vector<Numbers> gridTrials()
{
    std::vector<Numbers> trials;
    forEachSquare(Region({1, 1}, {4, 4}), [&](Square sides) {
        forEachSquare(Board{sides.row, sides.column}, [&](Square start) {
            for (int moves = 0; moves <= 4; ++moves)
                trials.push_back({sides.row, sides.column, moves, start.row, start.column});
        });
    });
    // The counts pass the modulus, and then 32, 53 and 64 bits, a move at a time.
    for (int moves = 5; moves <= 50; ++moves) {
        trials.push_back({4, 4, moves, 1, 1});
        trials.push_back({8, 7, moves, 1, 5});
    }
    std::mt19937 random(576);
    const auto below = [&random](int end) { return static_cast<int>(random() % static_cast<unsigned>(end)); };
    for (int rows = 5; rows <= 50; ++rows) {
        const int columns = 1 + below(50);
        trials.push_back({rows, columns, 1 + below(rows % 8 == 0 ? 50 : 12), below(rows), below(columns)});
    }
    trials.push_back({50, 50, 50, 25, 25});
    std::ranges::stable_sort(trials, {}, [](const Numbers& each) { return each[0] + each[1] + each[2]; });
    return trials;
}

/// A number of n digits is a start and n − 1 moves.
Scenario knightOnAKeypad(const Numbers& numbers)
{
    Scenario scenario{.board = {4, 3}, .moves = numbers[0] - 1, .holes = {{3, 0}, {3, 2}}};
    setStartsAnywhere(scenario);
    return scenario;
}

std::vector<Numbers> keypadTrials()
{
    std::vector<Numbers> trials;
    for (int digits = 1; digits <= 80; ++digits)
        trials.push_back({digits});
    for (const int digits : {161, 500, 1001, 3131, 5000})
        trials.push_back({digits});
    return trials;
}

} // namespace

Scenario Neighbour::scenarioOf(const Numbers& numbers) const
{
    for (auto value = numbers.begin(); const Parameter& parameter : parameters)
        std::ignore = parseWhole(parameter.name, std::to_string(*value++), parameter.least, parameter.most);
    Scenario scenario = walk(numbers);
    validate(scenario);
    return scenario;
}

mpz_class Neighbour::pathsOf(const Numbers& numbers) const
{
    return countPaths(scenarioOf(numbers), {ask});
}

std::string Neighbour::textOf(const Numbers& numbers) const
{
    std::string text;
    for (auto value = numbers.begin(); const Parameter& parameter : parameters)
        text.append(text.empty() ? "" : ", ")
            .append(parameter.name)
            .append(" = ")
            .append(std::to_string(*value++));
    return text;
}

std::span<const Neighbour> neighbours()
{
    static const std::vector<Neighbour> all{
        {.number = 576,
         .function = "findPaths",
         .parameters =
             {{"m", 1, 50}, {"n", 1, 50}, {"maxMove", 0, 50}, {"startRow", 0, 49}, {"startColumn", 0, 49}},
         .ask = Ask::Lost,
         .walk = ballOnAGrid,
         .trials = gridTrials},
        {.number = 935,
         .function = "knightDialer",
         .parameters = {{"n", 1, 5000}},
         .ask = Ask::OnBoard,
         .walk = knightOnAKeypad,
         .trials = keypadTrials}};
    return all;
}

} // namespace knightfall
