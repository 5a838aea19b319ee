#include "core/analysis/answers.h"
#include "core/analysis/field_builder.h"
#include "core/solver/chain_solver.h"
#include "core/solver/decay_rate.h"
#include "core/solver/exact_solver.h"

#include <knightfall/long_run.h>

#include <limits>

namespace knightfall {
namespace {

Outlook<Wide> outlookOf(const Scenario& scenario, LongRunSolver<Wide>::Shares shares,
                        const Progress& progress)
{
    validateLongRun(scenario);
    const Rules rules(scenario);
    return roundedSolver(progress).outlook(Chain::from(rules, scenario.start, progress), rules, shares);
}

} // namespace

LongRunSolver<Wide> roundedSolver(const Progress& progress)
{
    return {solveChain, progress};
}

LongRunSolver<mpq_class> exactSolver(const Progress& progress)
{
    return {solveChainExactly, progress};
}

void requireExactSize(std::int64_t squares)
{
    if (squares > limits::exactLongRunSquares) {
        throw InputError(grouped(squares) +
                         " squares are too many for a fraction with no limit on moves; the limit is " +
                         grouped(limits::exactLongRunSquares));
    }
}

std::int64_t startsOf(const Scenario& scenario)
{
    return scenario.board.squares() - std::ssize(scenario.holes) - std::ssize(scenario.traps);
}

Real realOf(const std::optional<Wide>& answer)
{
    return answer ? answer->toReal() : Real(std::numeric_limits<double>::infinity());
}

Field fieldOf(const SquareValues<Wide>& values, Board board)
{
    std::vector<std::pair<Square, Real>> all;
    all.reserve(values.finite.size() + values.infinite.size());
    for (const auto& [square, value] : values.finite)
        all.emplace_back(square, value.toReal());
    for (const Square square : values.infinite)
        all.emplace_back(square, realOf(std::nullopt));
    return buildField(board, all);
}

WideLongRun wideLongRun(const Scenario& scenario, const Progress& progress)
{
    validateLongRun(scenario);
    const Rules rules(scenario);
    const Chain chain = Chain::from(rules, scenario.start, progress);
    const auto moves = roundedSolver(partOf(progress, 0, 0.4))
                           .outlook(chain, rules, LongRunSolver<Wide>::Shares::Skip)
                           .answer({Ask::ExpectedMoves});
    return {realOf(moves), moves ? decayRate(chain, partOf(progress, 0.4, 1)) : 1};
}

void validateLongRun(const Scenario& scenario)
{
    validate(scenario);
    if (scenario.endless)
        throw InputError(
            "the endless board has no long run; it answers only questions with a number of moves");
    if (scenario.board.squares() > limits::longRunSquares) {
        throw InputError("board " + toText(scenario.board) + " is too large for the long run; the limit is " +
                         std::to_string(limits::longRunSquares) + " squares (512x512)");
    }
    if (const auto steps = std::ssize(scenario.steps);
        scenario.board.squares() * steps > limits::longRunSquaresTimesSteps) {
        throw InputError("board " + toText(scenario.board) + " is too large for the long run; with " +
                         std::to_string(steps) + " moves to choose from, the limit is " +
                         std::to_string(limits::longRunSquaresTimesSteps / steps) + " squares");
    }
}

LongRun longRun(const Scenario& scenario, const Progress& progress)
{
    const auto [moves, rate] = wideLongRun(scenario, progress);
    return {moves.isInfinite() ? std::nullopt : std::optional(moves.toDouble()), rate};
}

Field lifetimes(const Scenario& scenario, const Progress& progress)
{
    validateLongRun(scenario);
    return fieldOf(roundedSolver(progress).lifetimes(Chain::ofBoard(Rules(scenario), progress)),
                   scenario.board);
}

Field reachChances(const Scenario& scenario, const Progress& progress)
{
    validateLongRun(scenario);
    const Rules rules(scenario);
    return fieldOf(roundedSolver(progress).reachChances(Chain::ofBoard(rules, progress), rules),
                   scenario.board);
}

Field expectedVisits(const Scenario& scenario, const Progress& progress)
{
    return fieldOf(outlookOf(scenario, LongRunSolver<Wide>::Shares::Skip, progress).visits, scenario.board);
}

Field longRunShares(const Scenario& scenario, const Progress& progress)
{
    return fieldOf(outlookOf(scenario, LongRunSolver<Wide>::Shares::Include, progress).shares,
                   scenario.board);
}

} // namespace knightfall
