#include "app/solve_results.h"

#include "ui/files/document_writer.h"
#include "ui/files/json_output.h"

#include <cmath>

namespace knightfall {
namespace {

constexpr int allDigits = 17;

/// The fraction, the count or the residue. An amount without an exact part, such as infinity, is a decimal.
std::string exactText(const Amount& amount)
{
    return amount.exact ? amount.exact->reduced().get_str() : toText(amount.value);
}

std::string answerJson(const Amount& answer)
{
    if (answer.isWhole())
        return exactText(answer);
    // JSON has no number for infinity.
    return answer.value.isInfinite() ? jsonString("inf") : toText(answer.value, allDigits);
}

std::string spell(double value, int digits = 15)
{
    return (value < 0 ? "-" : "") + toText(Real(std::abs(value)), digits);
}

std::string simulatedLine(const Simulation& simulation, int moves, Tally tally)
{
    const std::optional<Estimate> estimate = simulation.answer(moves);
    const std::string stillGoing = " still going after " + std::to_string(simulation.mostMoves) + " moves";
    const std::string name = tally == Tally::Paths ? "simulated chance: " : "simulated: ";
    const std::string walks =
        std::to_string(simulation.walks) + " walks, seed " + std::to_string(simulation.seed);
    if (!estimate)
        return name + "none, a walk was" + stillGoing + " (" + walks + ")\n";
    const std::string interval =
        simulation.whyNoInterval.empty()
            ? "95% interval " + spell(estimate->low, 6) + " to " + spell(estimate->high, 6) + ", "
            : "no interval: " + simulation.whyNoInterval + "; ";
    return name + spell(estimate->share) + " (" + interval + walks +
           (simulation.stopped > 0 ? "; " + std::to_string(simulation.stopped) + stillGoing : "") + ")\n";
}

std::string longRunLines(const SolvedLongRun& solved, Board board)
{
    const LongRun& run = solved.run;
    const double error = errorOfLongRun(board);
    const std::string whyNone = run.canEnd ? "none, the walk may never end" : "none, the walk never ends";
    const std::string moves = run.expectedMoves ? lineText(Amount::ofMean(solved.mean, error)) : whyNone;
    return "expected moves: " + moves +
           "\ndecay rate: " + lineText(Amount::ofChance(Real(run.decayRate), !run.expectedMoves, error)) +
           '\n';
}

std::string simulationJson(const Simulation& simulation, int moves, bool withAnswer)
{
    const Estimate onBoard = simulation.onBoard(moves);
    JsonObject object;
    object.add("walks", std::to_string(simulation.walks))
        .add("seed", std::to_string(simulation.seed))
        .add("on_board", spell(onBoard.share))
        .add("low", spell(onBoard.low))
        .add("high", spell(onBoard.high));
    if (const std::optional<Estimate> asked = simulation.answer(moves); withAnswer && asked) {
        const bool hasInterval = simulation.whyNoInterval.empty();
        const auto bound = [hasInterval](double value) { return hasInterval ? spell(value) : "null"; };
        object.add("answer",
                   JsonObject()
                       .add("value", spell(asked->share))
                       .add("low", bound(asked->low))
                       .add("high", bound(asked->high))
                       .add("stopped", std::to_string(simulation.stopped))
                       .add("why_no_interval", hasInterval ? "null" : jsonString(simulation.whyNoInterval))
                       .onOneLine());
    } else if (withAnswer) {
        object.add("answer", "null");
    }
    return object.onOneLine();
}

} // namespace

std::string answerLine(const Amount& amount, Digits digits)
{
    return (digits == Digits::Fractions || amount.isWhole() ? exactText(amount) : lineText(amount)) + '\n';
}

std::string asLines(const SolveResults& results)
{
    std::string text = answerLine(results.answer.amount, results.digits);
    if (results.longRun)
        text += longRunLines(*results.longRun, results.scenario.board);
    if (results.simulation)
        text += simulatedLine(*results.simulation, results.scenario.moves, results.question.tally);
    return text;
}

std::string asJson(const SolveResults& results, bool withAnswer)
{
    const Amount& answer = results.answer.amount;
    JsonObject object;
    JsonObject exact;
    object.add("scenario", scenarioJson(results.scenario).toStdString());
    if (withAnswer) {
        object.add("answer", answerJson(answer));
        exact.add("answer", jsonString(exactText(answer)));
    }
    for (std::size_t index = 0; const char* key : {"on_board", "lost", "reached"}) {
        const Amount& total = results.totals[index++];
        object.add(key, toText(total.value, allDigits));
        exact.add(key, jsonString(exactText(total)));
    }
    const Amount& onBoard = results.totals.front();
    object.add("log10_on_board", onBoard.value.isZero() ? "null" : spell(onBoard.value.log10(), allDigits));
    if (onBoard.exact) {
        if (hasEquallyLikelyPaths(results.scenario))
            exact.add("paths", jsonString(onBoard.exact->count.get_str()));
        object.add("exact", exact.onOneLine());
    }
    if (results.longRun) {
        const auto& [run, mean] = *results.longRun;
        object.add("long_run",
                   JsonObject()
                       .add("expected_moves", run.expectedMoves ? toText(mean, allDigits) : "null")
                       .add("decay_rate", spell(run.decayRate, allDigits))
                       .onOneLine());
    }
    if (results.simulation)
        object.add("simulation", simulationJson(*results.simulation, results.scenario.moves, withAnswer));
    return object.onOneLine() + '\n';
}

std::string warningOn(const SolveResults& results)
{
    const Answer& answer = results.answer;
    if (answer.remark == Remark::NoGoal)
        return "there is no goal, so none is reached; add one with --goal";
    if (answer.remark == Remark::EveryWalkEnds)
        return "every walk ends sooner or later, so no square keeps a share; try --ask visits";
    if (answer.remark != Remark::SquareCannotCount)
        return {};
    const Fate ending = kindOf(results.question.ask).ending;
    const std::string square = "square " + toText(answer.square);
    if (ending == Fate::Reached)
        return square + " is no goal, so it counts as 0; make it one with --goal";
    if (ending == Fate::Lost)
        return square + " does not lose the piece, so it counts as 0";
    return square + " cannot be stood on, so it counts as 0";
}

} // namespace knightfall
