#include "core/analysis/chain.h"
#include "core/kernel/field_data.h"
#include "core/model/notation.h"
#include "core/model/progress_part.h"

#include <knightfall/long_run.h>

#include <cmath>
#include <limits>

namespace knightfall {
namespace {

constexpr double forever = std::numeric_limits<double>::infinity();

/// The squares that can be reached from some seeds, split by whether a walk can end from there.
/// Deciding that on the graph keeps a singular matrix away from the solver.
struct Reach {
    std::vector<Square> ending;
    std::vector<Square> endless;
};

Reach explore(const Rules& rules, const std::vector<Square>& seeds)
{
    Reach reach;
    std::vector<bool> seen(static_cast<std::size_t>(rules.board().squares()));
    std::vector<Square> group;
    std::vector<Square> landings;
    const auto visit = [&](Square square) {
        if (rules.fate(square) != Fate::Continues)
            return true;
        if (const std::size_t index = indexOf(square, rules.board()); !seen[index]) {
            seen[index] = true;
            group.push_back(square);
        }
        return false;
    };
    for (const Square seed : seeds) {
        group.clear();
        visit(seed);
        bool ends = false;
        for (std::size_t done = 0; done < group.size();) {
            rules.destinations(group[done++], landings);
            for (const Square landing : landings)
                ends = visit(landing) || ends;
        }
        std::vector<Square>& kind = ends ? reach.ending : reach.endless;
        kind.insert(kind.end(), group.begin(), group.end());
    }
    std::ranges::sort(reach.ending);
    return reach;
}

/// The expected moves of the squares in `reach`, and 0 elsewhere.
detail::FieldData solveLifetimes(const Rules& rules, const Reach& reach, const Progress& progress)
{
    detail::FieldData field{Layout(rules.board(), 0, false)};
    field.cells.resize(static_cast<std::size_t>(field.layout.size()));
    for (const Square square : reach.endless)
        field[square] = forever;
    if (!reach.ending.empty()) {
        const Eigen::VectorXd moves = Chain(rules, reach.ending).expectedMoves(progress);
        for (Eigen::Index number = 0; const Square square : reach.ending)
            field[square] = moves[number++];
    }
    return field;
}

/// One move, and then the mean over its landings. Unlike the solver, this also serves a start on a goal.
double lifetimeFrom(Square start, const Rules& rules, detail::FieldData& field)
{
    std::vector<Square> landings;
    rules.destinations(start, landings);
    double sum = 0;
    for (const Square landing : landings)
        sum += rules.fate(landing) == Fate::Continues ? field[landing] : 0;
    return 1 + sum / static_cast<double>(landings.size());
}

} // namespace

void validateLongRun(const Scenario& scenario)
{
    validate(scenario);
    if (scenario.board.squares() > limits::longRunSquares) {
        throw InputError("board " + toText(scenario.board) + " is too large for the long run; the limit is " +
                         std::to_string(limits::longRunSquares) + " squares (512x512)");
    }
}

LongRun longRun(const Scenario& scenario, const Progress& progress)
{
    validateLongRun(scenario);
    const Rules rules(scenario);
    std::vector<Square> firstMoves;
    rules.destinations(scenario.start, firstMoves);
    const Reach reach = explore(rules, firstMoves);
    if (!reach.endless.empty())
        return {std::nullopt, 1};
    if (reach.ending.empty())
        return {1, 0};
    detail::FieldData field = solveLifetimes(rules, reach, partOf(progress, 0, 0.5));
    return {lifetimeFrom(scenario.start, rules, field),
            Chain(rules, reach.ending).decayRate(partOf(progress, 0.5, 1))};
}

Field lifetimes(const Scenario& scenario, const Progress& progress)
{
    validateLongRun(scenario);
    const Rules rules(scenario);
    std::vector<Square> everywhere;
    forEachSquare(scenario.board, [&](Square square) { everywhere.push_back(square); });
    auto field =
        std::make_shared<detail::FieldData>(solveLifetimes(rules, explore(rules, everywhere), progress));
    for (const Square goal : scenario.goals)
        (*field)[goal] = lifetimeFrom(goal, rules, *field);
    for (const double moves : field->cells)
        field->peak = std::isinf(moves) ? field->peak : std::max(field->peak, moves);
    return Field(field);
}

} // namespace knightfall
