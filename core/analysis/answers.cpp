#include "core/analysis/answers.h"

#include "core/analysis/exact_limit.h"
#include "core/model/extent.h"

#include <knightfall/long_run.h>
#include <knightfall/walk.h>

namespace knightfall {
namespace {

/// The sum over the question's squares of what stands or has ended there.
template <typename AnyLayer>
auto sumOnSquares(const Question& question, const AnyLayer& layer, const Rules& rules)
{
    decltype(layer.at({})) sum{};
    for (const Square square : question.on) {
        if (question.ask == Ask::OnBoard)
            sum += layer.at(square);
        else if (rules.fate(square) == fateAskedAbout(question.ask))
            sum += layer.taken(square);
    }
    return sum;
}

} // namespace

Fate fateAskedAbout(Ask ask)
{
    if (ask == Ask::Lost || ask == Ask::EverLost)
        return Fate::Lost;
    return ask == Ask::Reached || ask == Ask::EverReached ? Fate::Reached : Fate::Continues;
}

Real chanceFor(const Question& question, const Layer& layer, const Rules& rules)
{
    const Totals& totals = layer.totals();
    const Real total = question.ask == Ask::OnBoard ? totals.onBoard
                       : question.ask == Ask::Lost  ? totals.lost
                                                    : totals.reached;
    return question.on.empty() ? total : std::min(sumOnSquares(question, layer, rules), Real(1.0));
}

mpz_class countFor(const Question& question, const ExactLayer& layer, const Rules& rules)
{
    if (!question.on.empty())
        return sumOnSquares(question, layer, rules);
    return question.ask == Ask::OnBoard ? layer.onBoard()
           : question.ask == Ask::Lost  ? layer.lost()
                                        : layer.reached();
}

Layer lastLayer(const Scenario& scenario, const Question& question, const Progress& progress)
{
    Walk walk(scenario, 0, question.on.empty() ? Walk::TinySquares::MayVanish : Walk::TinySquares::Kept);
    while (walk.step())
        tell(progress, static_cast<double>(walk.move()) / scenario.moves);
    return walk.layer();
}

void validate(const Scenario& scenario, const Question& question)
{
    validate(scenario);
    const std::string name(nameOf(question.ask, askNames));
    if (isLongRun(question.ask) && scenario.endless)
        throw InputError("the endless board cannot answer " + name +
                         ", which has no limit on moves; ask on-board, lost or reached");
    if (isLongRun(question.ask))
        validateLongRun(scenario);
    if (question.ask == Ask::ExpectedMoves && !question.on.empty())
        throw InputError("expected-moves is about the whole walk, not some squares; for those, ask visits");
    const Region allowed = squaresOf(scenario).grown(gutterOf(scenario));
    for (const Square square : question.on) {
        if (allowed.nearestTo(square) != square)
            throw InputError("square " + toText(square) + " is off the " + boardText(scenario) +
                             " board, where nothing lands");
    }
}

void validatePathCount(const Scenario& scenario, const Question& question)
{
    if (isLongRun(question.ask))
        throw InputError("paths cannot be counted for " + std::string(nameOf(question.ask, askNames)) +
                         ", which has no limit on moves; ask on-board, lost or reached");
    validate(scenario, question);
    requireExactLimit(scenario);
}

Real answerTo(const Scenario& scenario, const Question& question, const Progress& progress)
{
    validate(scenario, question);
    const Rules rules(scenario);
    if (isLongRun(question.ask))
        return realOf(roundedSolver(progress).answer(rules, scenario.start, question));
    return chanceFor(question, lastLayer(scenario, question, progress), rules);
}

void validateExact(const Scenario& scenario, const Question& question)
{
    validate(scenario, question);
    if (isLongRun(question.ask))
        requireExactSize(Chain::from(Rules(scenario), scenario.start, {}).size());
    else
        requireExactLimit(scenario);
}

std::optional<mpq_class> exactAnswerTo(const Scenario& scenario, const Question& question,
                                       const Progress& progress)
{
    validateExact(scenario, question);
    if (!isLongRun(question.ask)) {
        const ExactLayer layer = solveExactly(scenario, progress);
        return layer.fraction(countFor(question, layer, Rules(scenario)));
    }
    return exactSolver(progress).answer(Rules(scenario), scenario.start, question);
}

mpz_class countPaths(const Scenario& scenario, const Question& question, const Progress& progress)
{
    validatePathCount(scenario, question);
    return countFor(question, tallyExactly(scenario, ExactWalk::Tally::Paths, progress), Rules(scenario));
}

} // namespace knightfall
