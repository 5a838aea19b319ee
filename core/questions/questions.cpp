#include "core/questions/questions.h"

#include "core/questions/answers.h"
#include "core/scenario/endings.h"
#include "core/scenario/extent.h"
#include "core/walk/exact_limit.h"

#include <knightfall/long_run.h>

namespace knightfall {
namespace {

using Squares = QuestionKind::Squares;

bool hasGoals(const Scenario& scenario)
{
    return !scenario.goals.empty();
}

bool mayEscapeLoss(const Scenario& scenario)
{
    // A piece that can always come back, and can fall off the edge, does so in the end.
    const bool surelyFalls = scenario.edge == EdgeRule::Fall && scenario.steps.empty() &&
                             scenario.jumps.empty() && scenario.stepsAt.empty() && !hasGoals(scenario);
    return canLose(scenario) && !surelyFalls;
}

bool neverEnds(const Scenario& scenario)
{
    return !hasEnds(scenario);
}

constexpr std::array<QuestionKind, questionCount> questionKinds{{
    {.ask = Ask::OnBoard,
     .name = "on-board",
     .hasLastMove = true,
     .defaultSquares = Squares::StartIfSpreading,
     .canCountPaths = true,
     .answer = chanceAfterLastMove},
    {.ask = Ask::Lost,
     .name = "lost",
     .hasLastMove = true,
     .ending = Fate::Lost,
     .canCountPaths = true,
     .makesSense = canLose,
     .answer = chanceAfterLastMove},
    {.ask = Ask::Reached,
     .name = "reached",
     .hasLastMove = true,
     .ending = Fate::Reached,
     .canCountPaths = true,
     .makesSense = hasGoals,
     .answer = chanceAfterLastMove},
    {.ask = Ask::EverLost,
     .name = "ever-lost",
     .ending = Fate::Lost,
     .makesSense = mayEscapeLoss,
     .answer = chanceOfEverEnding},
    {.ask = Ask::EverReached,
     .name = "ever-reached",
     .ending = Fate::Reached,
     .makesSense = hasGoals,
     .answer = chanceOfEverEnding},
    {.ask = Ask::ExpectedMoves,
     .name = "expected-moves",
     .isMean = true,
     .defaultSquares = Squares::None,
     .answer = meanMoves},
    {.ask = Ask::Visits,
     .name = "visits",
     .isMean = true,
     .defaultSquares = Squares::Start,
     .makesSense = hasEnds,
     .answer = meanVisits},
    {.ask = Ask::Share,
     .name = "share",
     .defaultSquares = Squares::Start,
     .makesSense = neverEnds,
     .answer = shareOfTime},
    {.ask = Ask::ReturnTime,
     .name = "return-time",
     .isMean = true,
     .defaultSquares = Squares::None,
     .isSimulated = false,
     .makesSense = neverEnds,
     .answer = meanReturnTime},
    {.ask = Ask::Median,
     .name = "median",
     .isMean = true,
     .defaultSquares = Squares::None,
     .isSimulated = false,
     .makesSense = hasEnds,
     .answer = medianOfMoves},
    {.ask = Ask::Variance,
     .name = "variance",
     .isMean = true,
     .defaultSquares = Squares::None,
     .isSimulated = false,
     .makesSense = hasEnds,
     .answer = varianceOfMoves},
    // The decay rate is never offered as a question, since the window shows it on the page of the long run.
    {.ask = Ask::DecayRate,
     .name = "decay-rate",
     .defaultSquares = Squares::None,
     .hasFraction = false,
     .isSimulated = false,
     .makesSense = [](const Scenario&) { return false; },
     .answer = rateOfDecay},
    {.ask = Ask::GivenSurvival,
     .name = "given-survival",
     .hasLastMove = true,
     .defaultSquares = Squares::Start,
     .isSimulated = false,
     .makesSense = hasEnds,
     .answer = chanceGivenSurvival},
}};

void validateMeasure(const Question& question, Digits digits)
{
    const QuestionKind& kind = kindOf(question.ask);
    const std::string name(kind.name);
    if (question.tally == Tally::Paths && !kind.hasLastMove)
        throw InputError("paths cannot be counted for " + name +
                         ", which has no limit on moves; ask on-board, lost or reached");
    if (question.tally == Tally::Paths && !kind.canCountPaths)
        throw InputError("a chance given survival is no count of paths; ask for one of the two");
    if ((digits == Digits::Fractions || question.modulus) && !kind.hasFraction)
        throw InputError(name + " has no fraction: it is an eigenvalue, and seldom rational");
    if (question.modulus && (*question.modulus < 2 || *question.modulus > limits::modulus))
        throw InputError("modulus " + std::to_string(*question.modulus) + " is out of range; use 2 to 1e18");
}

void validateExactWork(const Scenario& scenario, const Question& question)
{
    if (isLongRun(question.ask))
        requireExactSize(Chain::from(Rules(scenario), startsOf(scenario), {}).size());
    else if (question.tally == Tally::Chances || !question.modulus)
        requireExactLimit(scenario);
}

} // namespace

constinit const std::array<Named<Ask>, questionCount> askNames = [] {
    std::array<Named<Ask>, questionCount> names{};
    for (std::size_t row = 0; row < questionCount; ++row)
        names[row] = {questionKinds[row].name, questionKinds[row].ask};
    return names;
}();

const QuestionKind& kindOf(Ask ask)
{
    return *std::ranges::find(questionKinds, ask, &QuestionKind::ask);
}

bool isLongRun(Ask ask)
{
    return !kindOf(ask).hasLastMove;
}

Measure measureOf(const Question& question)
{
    if (question.modulus)
        return Measure::Residue;
    if (question.tally == Tally::Paths)
        return Measure::Count;
    return kindOf(question.ask).isMean ? Measure::Mean : Measure::Chance;
}

bool needsWholeNumbers(const Question& question)
{
    return question.modulus || question.tally == Tally::Paths;
}

Question withoutCounting(const Question& question)
{
    return {question.ask, question.on};
}

std::vector<Ask> questionsFor(const Scenario& scenario)
{
    std::vector<Ask> asks;
    for (const QuestionKind& kind : questionKinds) {
        if (kind.makesSense(scenario) && (kind.hasLastMove || !scenario.endless))
            asks.push_back(kind.ask);
    }
    return asks;
}

Question withDefaultSquares(Question question, const Scenario& scenario)
{
    const Squares squares = kindOf(question.ask).defaultSquares;
    if (question.on.empty() &&
        (squares == Squares::Start || (squares == Squares::StartIfSpreading && onlySpreads(scenario))))
        question.on = startSquares(scenario);
    return question;
}

bool canCount(Ask ask, Square square, const Scenario& scenario, const Rules& rules)
{
    const QuestionKind& kind = kindOf(ask);
    if (kind.defaultSquares == Squares::None ||
        !squaresOf(scenario).grown(gutterOf(scenario)).contains(square))
        return false;
    // At move 0 the piece stands on its start, even if that is a goal.
    return rules.fate(square) == kind.ending || (kind.ending == Fate::Continues && isStart(scenario, square));
}

void validateSquaresOf(const Question& question)
{
    const QuestionKind& kind = kindOf(question.ask);
    if (kind.defaultSquares == Squares::None && !question.on.empty())
        throw InputError(std::string(kind.name) +
                         " is about the whole walk, not some squares; for those, ask visits");
}

void validate(const Scenario& scenario, const Question& question)
{
    validate(scenario, question, Digits::Decimals);
}

void requireBoardFor(Ask ask, const Scenario& scenario)
{
    if (isLongRun(ask) && scenario.endless)
        throw InputError("the endless board cannot answer " + std::string(kindOf(ask).name) +
                         ", which has no limit on moves; ask on-board, lost or reached");
}

void validate(const Scenario& scenario, const Question& question, Digits digits)
{
    validateMeasure(question, digits);
    validate(scenario);
    requireBoardFor(question.ask, scenario);
    if (isLongRun(question.ask))
        validateLongRun(scenario);
    validateSquaresOf(question);
    const Region allowed = squaresOf(scenario).grown(gutterOf(scenario));
    for (const Square square : question.on) {
        if (allowed.nearestTo(square) != square)
            throw InputError("square " + toText(square) + " is off the " + boardText(scenario) +
                             " board, where nothing lands");
    }
    if (digits == Digits::Fractions || needsWholeNumbers(question))
        validateExactWork(scenario, question);
}

} // namespace knightfall
