#include "core/cases/problems.h"

#include "core/cases/classic.h"
#include "core/scenario/notation.h"
#include "core/scenario/region.h"
#include "core/scenario/starts.h"

#include <algorithm>

namespace knightfall {
namespace {

using Quantity = Problem::Quantity;

Scenario knightOnAKeypad()
{
    Scenario scenario{.board = {4, 3}, .holes = {{3, 0}, {3, 2}}};
    setStartsAnywhere(scenario);
    return scenario;
}

void set(ProblemCase& changed, Quantity quantity, int value)
{
    switch (quantity) {
    case Quantity::Side:
        changed.board = {value, value};
        break;
    case Quantity::Rows:
        changed.board.rows = value;
        break;
    case Quantity::Columns:
        changed.board.columns = value;
        break;
    case Quantity::Moves:
        changed.moves = value;
        break;
    case Quantity::Digits:
        changed.moves = value - 1;
        break;
    case Quantity::StartRow:
        changed.start.row = value;
        break;
    case Quantity::StartColumn:
        changed.start.column = value;
    }
}

} // namespace

bool Problem::has(Quantity quantity) const
{
    return std::ranges::count(parameters, quantity, &Parameter::quantity) > 0;
}

std::span<const Problem> problems()
{
    using enum Problem::Quantity;
    static const std::vector<Problem> all{{.number = 688,
                                           .title = "Knight Probability in Chessboard",
                                           .function = "knightProbability",
                                           .parameters = {{"n", Side, 1, 25},
                                                          {"k", Moves, 0, 100},
                                                          {"row", StartRow, 0, 24},
                                                          {"column", StartColumn, 0, 24}},
                                           .walk = {},
                                           .question = {Ask::OnBoard}},
                                          {.number = 576,
                                           .title = "Out of Boundary Paths",
                                           .function = "findPaths",
                                           .parameters = {{"m", Rows, 1, 50},
                                                          {"n", Columns, 1, 50},
                                                          {"maxMove", Moves, 0, 50},
                                                          {"startRow", StartRow, 0, 49},
                                                          {"startColumn", StartColumn, 0, 49}},
                                           .walk = {.piece = Piece::leaper(0, 1)},
                                           .question = {.ask = Ask::Lost, .tally = Tally::Paths}},
                                          {.number = 935,
                                           .title = "Knight Dialer",
                                           .function = "knightDialer",
                                           .parameters = {{"n", Digits, 1, 5000}},
                                           .walk = knightOnAKeypad(),
                                           .question = {.ask = Ask::OnBoard, .tally = Tally::Paths}}};
    return all;
}

const Problem& classicProblem()
{
    return problems().front();
}

ProblemCase ProblemCase::of(const Case& classic)
{
    return {&classicProblem(), {classic.side, classic.side}, classic.moves, classic.start};
}

ProblemCase ProblemCase::of(const Problem& problem, std::span<const int> numbers)
{
    ProblemCase made{&problem, problem.walk.board};
    for (auto number = numbers.begin(); const Problem::Parameter& parameter : problem.parameters)
        set(made, parameter.quantity,
            parseWhole(parameter.name, std::to_string(*number++), parameter.least, parameter.most));
    validate(made.scenario());
    return made;
}

int ProblemCase::valueOf(Quantity quantity) const
{
    switch (quantity) {
    case Quantity::Side:
    case Quantity::Rows:
        return board.rows;
    case Quantity::Columns:
        return board.columns;
    case Quantity::Moves:
        return moves;
    case Quantity::Digits:
        return moves + 1;
    case Quantity::StartRow:
        return start.row;
    case Quantity::StartColumn:
        break;
    }
    return start.column;
}

Scenario ProblemCase::scenario() const
{
    Scenario scenario = problem->walk;
    scenario.board = board;
    scenario.moves = moves;
    if (problem->has(Quantity::StartRow))
        setStart(scenario, start);
    return scenario;
}

std::string ProblemCase::text() const
{
    std::string text;
    for (const Problem::Parameter& parameter : problem->parameters) {
        text += text.empty() ? "" : ", ";
        text += std::string(parameter.name) + " = " + std::to_string(valueOf(parameter.quantity));
    }
    return text;
}

ProblemCase nearestCase(const Problem& problem, const Scenario& scenario)
{
    if (&problem == &classicProblem())
        return ProblemCase::of(nearestClassic(scenario));
    const ProblemCase wanted{&problem, scenario.board, scenario.moves, firstStart(scenario)};
    ProblemCase nearest{&problem, problem.walk.board};
    for (const Problem::Parameter& parameter : problem.parameters)
        set(nearest, parameter.quantity,
            std::clamp(wanted.valueOf(parameter.quantity), parameter.least, parameter.most));
    nearest.start = Region(nearest.board).nearestTo(nearest.start);
    return nearest;
}

ProblemCase nearestCase(const Scenario& scenario)
{
    for (const Problem& problem : problems()) {
        if (const ProblemCase nearest = nearestCase(problem, scenario); nearest.scenario() == scenario)
            return nearest;
    }
    return nearestCase(classicProblem(), scenario);
}

} // namespace knightfall
