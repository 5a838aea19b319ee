#include "app/command.h"
#include "app/options.h"
#include "core/analysis/exact_limit.h"
#include "ui/files/write/document_writer.h"

#include <knightfall/exact.h>
#include <knightfall/long_run.h>
#include <knightfall/simulation.h>
#include <knightfall/walk.h>

namespace knightfall {
namespace {

constexpr auto resultOptions = std::to_array<Option>({
    {"--ask", "QUESTION",
     "what the first line answers: on-board (default), lost,\nreached or expected-moves"},
    {"--exact", "", "print the reduced fraction"},
    {"--long-run", "",
     "add the expected moves until the walk ends, and the\nshare that survives each move in the long run"},
    {"--simulate", "WALKS", "add the result of that many random walks"},
    {"--seed", "S", "the seed of those walks (default 1)"},
    {"--json", "", "print one object, with the lost and reached mass too"},
});

/// The long run's last digits are the solver's, not the problem's.
constexpr int longRunDigits = 11;

struct Results {
    Scenario scenario;
    std::optional<Ask> ask{};
    Totals totals{};
    std::optional<ExactLayer> exact{};
    std::optional<LongRun> longRun{};
    std::optional<Simulation> simulation{};
    /// Only if they are asked for. Infinite if the walk may never end.
    Real expectedMoves{};
};

Scenario scenarioFrom(const Arguments& arguments)
{
    const std::vector<std::string>& words = arguments.positional();
    if (words.empty() && arguments.has("--judge"))
        throw InputError(
            "--judge gives the order of bare numbers, and there are none; options always count from 0");
    if (words.empty())
        return documentFrom(arguments, arguments.value("--open")).document.scenario;
    const Judge judge = judgeFrom(arguments);
    const std::vector<std::string_view> values(words.begin(), words.end());
    if (values.size() != valuesInCase(values, judge)) {
        const JudgeFormat& format = formatOf(judge);
        throw InputError(std::string("solve takes ") + (format.order.size() == 4 ? "four" : "three") +
                         " numbers, " + std::string(format.spelled) + ", not " +
                         std::to_string(words.size()) + "; for a file use --open FILE");
    }
    if (arguments.hasAnyOf(scenarioOptions))
        throw InputError(
            "N K ROW COLUMN is the classic problem; with other options use --board, --moves and --start");
    return caseInOrder(values, {judge}).scenario();
}

Results compute(const Arguments& arguments)
{
    Results results{scenarioFrom(arguments)};
    const Scenario& scenario = results.scenario;

    // Every refusal comes before any work.
    const auto walksText = arguments.value("--simulate");
    const std::int64_t walks = walksText ? parseWhole64("--simulate", *walksText, 1, limits::walks) : 0;
    const std::int64_t seed =
        parseWhole64("--seed", arguments.value("--seed").value_or("1"), 0, INT64_MAX - 1);
    if (walks > 0)
        validateSimulation(scenario, walks);
    else if (arguments.has("--seed"))
        throw InputError("--seed has no meaning without --simulate WALKS");
    if (const auto ask = arguments.value("--ask"))
        results.ask = parseName("--ask", *ask, askNames);
    const bool asksMoves = results.ask == Ask::ExpectedMoves;
    if (asksMoves && arguments.has("--exact"))
        throw InputError("expected moves come as a decimal only; leave out --exact");
    if (arguments.has("--exact"))
        requireExactLimit(scenario);
    if (asksMoves || arguments.has("--long-run"))
        validateLongRun(scenario);

    ProgressLine line;
    if (!asksMoves || arguments.has("--json"))
        results.totals = solve(scenario, line.reporter("Walking"));
    if (asksMoves)
        results.expectedMoves = lifetimes(scenario, line.reporter("Solving the long run")).at(scenario.start);
    if (arguments.has("--exact"))
        results.exact = solveExactly(scenario, line.reporter("Counting paths"));
    if (arguments.has("--long-run"))
        results.longRun = longRun(scenario, line.reporter("Solving the long run"));
    if (walks > 0)
        results.simulation =
            simulate(scenario, walks, static_cast<std::uint64_t>(seed), line.reporter("Simulating"));
    return results;
}

std::string spell(double value, int digits = 15)
{
    return (value < 0 ? "-" : "") + toText(Real(std::abs(value)), digits);
}

std::string decimalAnswer(const Results& results, int digits)
{
    switch (results.ask.value_or(Ask::OnBoard)) {
    case Ask::Lost:
        return toText(results.totals.lost, digits);
    case Ask::Reached:
        return toText(results.totals.reached, digits);
    case Ask::ExpectedMoves:
        return toText(results.expectedMoves, longRunDigits);
    case Ask::OnBoard:
        break;
    }
    return toText(results.totals.onBoard, digits);
}

std::string exactAnswer(const ExactLayer& layer, std::optional<Ask> ask)
{
    return layer
        .fraction(ask == Ask::Lost      ? layer.lost()
                  : ask == Ask::Reached ? layer.reached()
                                        : layer.onBoard())
        .get_str();
}

std::string asLines(const Results& results)
{
    const auto& [scenario, ask, totals, exact, longRun, simulation, expectedMoves] = results;
    std::string text = (exact ? exactAnswer(*exact, ask) : decimalAnswer(results, 15)) + '\n';
    if (longRun) {
        text += "expected moves: " +
                (longRun->expectedMoves ? spell(*longRun->expectedMoves, longRunDigits)
                                        : "none, the walk may never end") +
                "\ndecay rate: " + spell(longRun->decayRate, longRunDigits) + '\n';
    }
    if (simulation) {
        const Estimate estimate = simulation->onBoard(scenario.moves);
        text += (ask.value_or(Ask::OnBoard) == Ask::OnBoard ? "simulated: " : "simulated on board: ") +
                spell(estimate.share) + " (95% interval " + spell(estimate.low, 6) + " to " +
                spell(estimate.high, 6) + ", " + std::to_string(simulation->walks) + " walks, seed " +
                std::to_string(simulation->seed) + ")\n";
    }
    return text;
}

/// Written by hand, because a double in a JSON library cannot hold 4.39e-622.
std::string asJson(const Results& results)
{
    const auto& [scenario, ask, totals, exact, longRun, simulation, expectedMoves] = results;
    std::string text = "{\"scenario\": " + scenarioJson(scenario).toStdString();
    const auto add = [&](const char* key, const std::string& value) {
        text += (text.back() == '{' ? "\"" : ", \"") + std::string(key) + "\": " + value;
    };
    // JSON has no number for infinity.
    if (ask)
        add("answer", expectedMoves.isInfinite() ? "\"inf\"" : decimalAnswer(results, 17));
    add("on_board", toText(totals.onBoard, 17));
    add("lost", toText(totals.lost, 17));
    add("reached", toText(totals.reached, 17));
    add("log10_on_board", totals.onBoard.isZero() ? "null" : spell(totals.onBoard.log10(), 17));
    if (exact) {
        add("exact", "{");
        if (ask)
            add("answer", '"' + exactAnswer(*exact, ask) + '"');
        add("on_board", '"' + exact->fraction(exact->onBoard()).get_str() + '"');
        add("lost", '"' + exact->fraction(exact->lost()).get_str() + '"');
        add("reached", '"' + exact->fraction(exact->reached()).get_str() + '"');
        if (scenario.edge != EdgeRule::Legal)
            add("paths", '"' + exact->onBoard().get_str() + '"');
        text += '}';
    }
    if (longRun) {
        add("long_run", "{");
        add("expected_moves",
            longRun->expectedMoves ? spell(*longRun->expectedMoves, longRunDigits + 1) : "null");
        add("decay_rate", spell(longRun->decayRate, longRunDigits + 1));
        text += '}';
    }
    if (simulation) {
        const Estimate estimate = simulation->onBoard(scenario.moves);
        add("simulation", "{");
        add("walks", std::to_string(simulation->walks));
        add("seed", std::to_string(simulation->seed));
        add("on_board", spell(estimate.share));
        add("low", spell(estimate.low));
        add("high", spell(estimate.high));
        text += '}';
    }
    return text + "}\n";
}

Status runSolve(const Arguments& arguments)
{
    const Results results = compute(arguments);
    printResult(arguments.has("--json") ? asJson(results) : asLines(results));
    if (!results.ask && !results.scenario.goals.empty() && !arguments.has("--json") && messagesGoToTerminal())
        printMessage(
            "note: that is the chance of still walking; for the chance of a goal, add --ask reached");
    return Status::Success;
}

} // namespace

Command solveCommand()
{
    return {
        "solve",
        "Usage: knightfall solve N K ROW COLUMN [--judge NAME] [RESULTS]\n"
        "       knightfall solve [SCENARIO] [RESULTS]\n\n"
        "Prints the probability of being on the board after the last move, or what --ask\n"
        "names. The first form is the classic problem: a knight on an NxN board, K moves,\n"
        "counting from 0.\n",
        {{"Classic problem", {&judgeOption, 1}}, {"Scenario", scenarioOptions}, {"Results", resultOptions}},
        runSolve};
}

} // namespace knightfall
