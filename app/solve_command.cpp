#include "app/command.h"
#include "app/options.h"
#include "core/analysis/exact_limit.h"
#include "core/analysis/sample.h"
#include "ui/files/write/document_writer.h"

#include <knightfall/exact.h>
#include <knightfall/long_run.h>
#include <knightfall/walk.h>

namespace knightfall {
namespace {

constexpr auto resultOptions = std::to_array<Option>({
    {"--ask", "QUESTION",
     "what the first line answers: on-board (default), lost\nor reached after the last move; or with no "
     "limit on\nmoves, ever-lost, ever-reached, expected-moves, visits\nor share"},
    onOption,
    {"--paths", "", "count sequences of moves in place of a chance"},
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
    Question question{};
    /// The answer, rounded; and if that is asked for, as a fraction or a count.
    Real decimal{};
    std::optional<std::string> whole{};
    /// These two are for JSON only.
    Totals totals{};
    std::optional<ExactLayer> exact{};
    std::optional<WideLongRun> longRun{};
    std::optional<Sample> simulation{};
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

bool asksQuestion(const Arguments& arguments)
{
    return arguments.has("--ask") || arguments.has("--on") || arguments.has("--paths");
}

void validateResults(const Arguments& arguments, const Scenario& scenario, const Question& question)
{
    if (arguments.has("--paths"))
        validatePathCount(scenario, question);
    else if (arguments.has("--exact"))
        validateExact(scenario, question);
    else
        validate(scenario, question);
    if (arguments.has("--exact") && arguments.has("--json"))
        requireExactLimit(scenario);
    if (arguments.has("--long-run"))
        validateLongRun(scenario);
}

void answerQuestion(const Arguments& arguments, Results& results, ProgressLine& line)
{
    const Scenario& scenario = results.scenario;
    const Question& question = results.question;
    const bool json = arguments.has("--json");
    const bool isOfLongRun = isLongRun(question.ask);
    const bool wantsDecimal = json || (!arguments.has("--exact") && !arguments.has("--paths"));
    if (json || (wantsDecimal && !isOfLongRun)) {
        const Layer layer =
            lastLayer(scenario, isOfLongRun ? Question{} : question, line.reporter("Walking"));
        results.totals = layer.totals();
        results.decimal = isOfLongRun ? Real() : chanceFor(question, layer, Rules(scenario));
    }
    if (wantsDecimal && isOfLongRun)
        results.decimal = answerTo(scenario, question, line.reporter("Solving the long run"));
    if (json && arguments.has("--exact"))
        results.exact = solveExactly(scenario, line.reporter("Counting paths"));

    if (arguments.has("--paths")) {
        results.whole = countPaths(scenario, question, line.reporter("Counting paths")).get_str();
    } else if (results.exact && !isOfLongRun) {
        results.whole =
            results.exact->fraction(countFor(question, *results.exact, Rules(scenario))).get_str();
    } else if (arguments.has("--exact")) {
        const auto fraction = exactAnswerTo(
            scenario, question, line.reporter(isOfLongRun ? "Solving the long run" : "Counting paths"));
        results.whole = fraction ? fraction->get_str() : "inf";
    }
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
    results.question = {parseName("--ask", arguments.value("--ask").value_or("on-board"), askNames),
                        askedSquaresFrom(arguments, scenario)};
    if (walks > 0)
        validateSample(scenario, results.question, walks);
    else if (arguments.has("--seed"))
        throw InputError("--seed has no meaning without --simulate WALKS");
    validateResults(arguments, scenario, results.question);

    ProgressLine line;
    answerQuestion(arguments, results, line);
    if (arguments.has("--long-run"))
        results.longRun = wideLongRun(scenario, line.reporter("Solving the long run"));
    if (walks > 0)
        results.simulation = sampleWalks(scenario, results.question, walks, static_cast<std::uint64_t>(seed),
                                         line.reporter("Simulating"));
    return results;
}

std::string spell(double value, int digits = 15)
{
    return (value < 0 ? "-" : "") + toText(Real(std::abs(value)), digits);
}

std::string simulatedLine(const Sample& sample, int moves, const Arguments& arguments)
{
    const std::optional<Estimate> estimate = sample.answer(moves);
    const LongRunSample longRun = sample.longRun.value_or(LongRunSample());
    const std::string stillGoing = " still going after " + std::to_string(longRun.mostMoves) + " moves";
    const std::string name = arguments.has("--paths") ? "simulated chance: " : "simulated: ";
    const std::string walks = std::to_string(sample.walks) + " walks, seed " + std::to_string(sample.seed);
    if (!estimate)
        return name + "none, a walk was" + stillGoing + " (" + walks + ")\n";
    return name + spell(estimate->share) + " (95% interval " + spell(estimate->low, 6) + " to " +
           spell(estimate->high, 6) + ", " + walks +
           (longRun.stopped > 0 ? "; " + std::to_string(longRun.stopped) + stillGoing : "") + ")\n";
}

std::string asLines(const Results& results, const Arguments& arguments)
{
    const auto& [scenario, question, decimal, whole, totals, exact, longRun, simulation] = results;
    std::string text =
        (whole ? *whole : toText(decimal, isLongRun(question.ask) ? longRunDigits : 15)) + '\n';
    if (longRun) {
        text += "expected moves: " +
                (longRun->expectedMoves.isInfinite() ? "none, the walk may never end"
                                                     : toText(longRun->expectedMoves, longRunDigits)) +
                "\ndecay rate: " + spell(longRun->decayRate, longRunDigits) + '\n';
    }
    if (simulation)
        text += simulatedLine(*simulation, scenario.moves, arguments);
    return text;
}

/// Written by hand, because a double in a JSON library cannot hold 4.39e-622.
std::string asJson(const Results& results, const Arguments& arguments)
{
    const auto& [scenario, question, decimal, whole, totals, exact, longRun, simulation] = results;
    std::string text = "{\"scenario\": " + scenarioJson(scenario).toStdString();
    const auto add = [&](const char* key, const std::string& value) {
        text += (text.back() == '{' ? "\"" : ", \"") + std::string(key) + "\": " + value;
    };
    // JSON has no number for infinity.
    if (arguments.has("--paths"))
        add("answer", whole.value());
    else if (asksQuestion(arguments))
        add("answer",
            decimal.isInfinite() ? "\"inf\"" : toText(decimal, isLongRun(question.ask) ? longRunDigits : 17));
    add("on_board", toText(totals.onBoard, 17));
    add("lost", toText(totals.lost, 17));
    add("reached", toText(totals.reached, 17));
    add("log10_on_board", totals.onBoard.isZero() ? "null" : spell(totals.onBoard.log10(), 17));
    if (exact) {
        add("exact", "{");
        if (asksQuestion(arguments))
            add("answer", '"' + whole.value() + '"');
        add("on_board", '"' + exact->fraction(exact->onBoard()).get_str() + '"');
        add("lost", '"' + exact->fraction(exact->lost()).get_str() + '"');
        add("reached", '"' + exact->fraction(exact->reached()).get_str() + '"');
        if (hasEquallyLikelyPaths(scenario))
            add("paths", '"' + exact->onBoard().get_str() + '"');
        text += '}';
    }
    if (longRun) {
        add("long_run", "{");
        add("expected_moves",
            longRun->expectedMoves.isInfinite() ? "null" : toText(longRun->expectedMoves, longRunDigits + 1));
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
        if (const auto asked = simulation->answer(scenario.moves); asksQuestion(arguments) && asked) {
            add("answer", "{");
            add("value", spell(asked->share));
            add("low", spell(asked->low));
            add("high", spell(asked->high));
            add("stopped", std::to_string(simulation->longRun.value_or(LongRunSample()).stopped));
            text += '}';
        } else if (asksQuestion(arguments)) {
            add("answer", "null");
        }
        text += '}';
    }
    return text + "}\n";
}

void warnOfSquaresThatCannotCount(const Scenario& scenario, const Question& question)
{
    const Fate wanted = fateAskedAbout(question.ask);
    if (question.on.empty() || wanted == Fate::Continues)
        return;
    const Rules rules(scenario);
    const auto other =
        std::ranges::find_if(question.on, [&](Square square) { return rules.fate(square) != wanted; });
    if (other != question.on.end()) {
        printMessage("warning: --on " + toText(*other) +
                     (wanted == Fate::Reached ? " is no goal, so it counts as 0; make it one with --goal"
                                              : " does not lose the piece, so it counts as 0"));
    }
}

void warnIfNoSquareKeepsAShare(const Results& results)
{
    const bool isZero = results.whole ? *results.whole == "0" : results.decimal.isZero();
    if (results.question.ask == Ask::Share && isZero &&
        (results.question.on.empty() || answerTo(results.scenario, {Ask::Share}).isZero()))
        printMessage(
            "warning: every walk ends sooner or later, so no square keeps a share; try --ask visits");
}

Status runSolve(const Arguments& arguments)
{
    const Results results = compute(arguments);
    printResult(arguments.has("--json") ? asJson(results, arguments) : asLines(results, arguments));
    if (!asksQuestion(arguments) && !results.scenario.goals.empty() && !arguments.has("--json") &&
        platform::messagesGoToTerminal())
        printMessage("note: that is the chance of still walking; for the chance of a goal, add --ask reached "
                     "or --ask ever-reached");
    warnOfSquaresThatCannotCount(results.scenario, results.question);
    warnIfNoSquareKeepsAShare(results);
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
