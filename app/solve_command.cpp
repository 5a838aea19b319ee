#include "app/command.h"
#include "app/options.h"
#include "core/numbers/progress_part.h"
#include "core/questions/answerer.h"
#include "core/questions/curve.h"
#include "core/walk/exact_limit.h"
#include "ui/files/document_writer.h"
#include "ui/files/json_output.h"
#include "ui/picture/comparison.h"
#include "ui/picture/maps.h"

#include <knightfall/long_run.h>
#include <knightfall/simulation.h>

namespace knightfall {
namespace {

constexpr auto resultOptions = std::to_array<Option>({
    choiceOf<askNames>(
        "--ask", "QUESTION",
        "what the first line answers: on-board (default), lost\nor reached after the last move; or with no "
        "limit on\nmoves, ever-lost, ever-reached, expected-moves, visits,\nshare, return-time, variance, "
        "median or decay-rate"),
    onOption,
    survivalOption,
    {"--paths", "", "count sequences of moves in place of a chance"},
    {"--exact", "", "print the reduced fraction"},
    moduloOption,
    varyOption,
    {"--long-run", "",
     "add the expected moves until the walk ends, and the\nshare that survives each move in the long run"},
    {"--simulate", "WALKS", "add the result of that many random walks"},
    {"--seed", "S", "the seed of those walks (default 1)"},
    {"--json", "", "print one object, with the lost and reached mass too"},
});

constexpr int allDigits = 17;

struct Results {
    Scenario scenario;
    Question question;
    ExactPart part = ExactPart::None;
    std::optional<std::int64_t> modulus{};
    /// The move at which an opened file shows the walk.
    int shownMove = 0;
    Answer answer{};
    /// On the board, lost and reached, for JSON only.
    std::vector<Amount> totals{};
    std::optional<LongRun> longRun{};
    std::optional<Simulation> simulation{};
};

Document documentToSolve(const Arguments& arguments)
{
    const std::vector<std::string>& words = arguments.positional();
    if (words.empty() && arguments.has("--judge"))
        throw InputError(
            "--judge gives the order of bare numbers, and there are none; options always count from 0");
    if (words.empty())
        return documentFrom(arguments);
    const Judge judge = judgeFrom(arguments);
    const std::vector<std::string_view> values(words.begin(), words.end());
    if (values.size() != valuesInCase(values, judge)) {
        throw InputError(std::string("solve takes ") + (judge.order.size() == 4 ? "four" : "three") +
                         " numbers, " + std::string(judge.spelled) + ", not " + std::to_string(words.size()) +
                         "; for a file use --open FILE");
    }
    if (arguments.hasAnyOf(scenarioOptions))
        throw InputError(
            "N K ROW COLUMN is the classic problem; with other options use --board, --moves and --start");
    return {caseInOrder(values, {judge}).scenario()};
}

Question questionFrom(const Arguments& arguments, const Document& document)
{
    if (arguments.has("--open"))
        return questionOf(viewOfAll(document.view, document.walks), document.scenario());
    const Question question{askFrom(arguments).value_or(Ask::OnBoard),
                            askedSquaresFrom(arguments, document.scenario())};
    return askFrom(arguments) ? withDefaultSquares(question, document.scenario()) : question;
}

bool asksQuestion(const Arguments& arguments)
{
    return askFrom(arguments) || arguments.has("--modulo") || arguments.has("--on") ||
           arguments.has("--paths") || arguments.has("--open");
}

ExactPart partFrom(const Arguments& arguments)
{
    if (arguments.has("--paths"))
        return ExactPart::Paths;
    return arguments.has("--exact") || arguments.has("--modulo") ? ExactPart::Fraction : ExactPart::None;
}

/// With a modulus, its exact part is the residue. Throws `InputError` if there is none.
Answer reduced(Answer answer, std::optional<std::int64_t> modulus)
{
    if (std::optional<Amount::Exact>& exact = answer.amount.exact; exact && modulus) {
        const std::optional<mpz_class> residue = residueOf(exact->reduced(), *modulus);
        if (!residue)
            throw InputError("the fraction has no residue modulo " + std::to_string(*modulus) +
                             ", which shares a factor with its denominator; use a large prime");
        exact = {*residue, 1};
    }
    return answer;
}

Results compute(const Arguments& arguments)
{
    const Document document = documentToSolve(arguments);
    const Scenario& scenario = document.scenario();
    const ExactPart chancePart = arguments.has("--exact") ? ExactPart::Fraction : ExactPart::None;
    Results results{.scenario = scenario,
                    .question = questionFrom(arguments, document),
                    .part = partFrom(arguments),
                    .modulus = modulusFrom(arguments),
                    .shownMove = document.shownMove()};

    // Every refusal comes before any work.
    const auto walksText = arguments.value("--simulate");
    const std::int64_t walks = walksText ? parseWhole64("--simulate", *walksText, 1, limits::walks) : 0;
    const std::int64_t seed =
        parseWhole64("--seed", arguments.value("--seed").value_or("1"), 0, INT64_MAX - 1);
    if (walks > 0)
        validateSimulation(scenario, walks, results.question);
    else if (arguments.has("--seed"))
        throw InputError("--seed has no meaning without --simulate WALKS");
    validate(scenario, results.question, results.part, results.modulus.value_or(0));
    if (arguments.has("--exact") && arguments.has("--json"))
        requireExactLimit(scenario);
    if (arguments.has("--long-run"))
        validateLongRun(scenario);

    ProgressLine line;
    {
        // Its layers are freed before the long run needs the memory.
        Answerer answerer(scenario, results.modulus.value_or(0));
        results.answer = answerer.answer(
            results.question, results.part,
            line.reporter(isLongRun(results.question.ask) ? "Solving the long run" : "Walking"));
        results.answer = reduced(results.answer, results.modulus);
        if (arguments.has("--json")) {
            for (const Ask ask : {Ask::OnBoard, Ask::Lost, Ask::Reached})
                results.totals.push_back(answerer.answer({ask}, chancePart, line.reporter("Walking")).amount);
        }
    }
    if (arguments.has("--long-run"))
        results.longRun =
            longRun(scenario, line.reporter("Solving the long run"), line.reporter("Finding the decay rate"));
    if (walks > 0)
        results.simulation = simulate(scenario, walks, static_cast<std::uint64_t>(seed),
                                      line.reporter("Simulating"), results.question);
    return results;
}

/// The fraction or the count of paths. Only an infinite amount may lack it.
std::string exactText(const Amount& amount, ExactPart part)
{
    if (!amount.exact)
        return toText(amount.value);
    return part == ExactPart::Paths ? amount.exact->count.get_str() : amount.exact->reduced().get_str();
}

std::string spell(double value, int digits = 15)
{
    return (value < 0 ? "-" : "") + toText(Real(std::abs(value)), digits);
}

std::string simulatedLine(const Simulation& simulation, int moves, ExactPart part)
{
    const std::optional<Estimate> estimate = simulation.answer(moves);
    const std::string stillGoing = " still going after " + std::to_string(simulation.mostMoves) + " moves";
    const std::string name = part == ExactPart::Paths ? "simulated chance: " : "simulated: ";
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

std::string longRunLines(const LongRun& run, Board board)
{
    const double error = errorOfLongRun(board);
    const std::string moves = run.expectedMoves ? lineText(Amount::ofMean(run.lifetime, error))
                              : run.canEnd      ? "none, the walk may never end"
                                                : "none, the walk never ends";
    return "expected moves: " + moves +
           "\ndecay rate: " + lineText(Amount::ofChance(Real(run.decayRate), !run.expectedMoves, error)) +
           '\n';
}

std::string answerLine(const Amount& amount, ExactPart part)
{
    return (part == ExactPart::None ? lineText(amount) : exactText(amount, part)) + '\n';
}

std::string asLines(const Results& results)
{
    std::string text = answerLine(results.answer.amount, results.part);
    if (results.longRun)
        text += longRunLines(*results.longRun, results.scenario.board);
    if (results.simulation)
        text += simulatedLine(*results.simulation, results.scenario.moves, results.part);
    return text;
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
        object.add("answer",
                   JsonObject()
                       .add("value", spell(asked->share))
                       .add("low", hasInterval ? spell(asked->low) : "null")
                       .add("high", hasInterval ? spell(asked->high) : "null")
                       .add("stopped", std::to_string(simulation.stopped))
                       .add("why_no_interval", hasInterval ? "null" : jsonString(simulation.whyNoInterval))
                       .onOneLine());
    } else if (withAnswer) {
        object.add("answer", "null");
    }
    return object.onOneLine();
}

std::string asJson(const Results& results, bool withAnswer)
{
    const Amount& answer = results.answer.amount;
    JsonObject object;
    JsonObject exact;
    object.add("scenario", scenarioJson(results.scenario).toStdString());
    if (withAnswer) {
        // JSON has no number for infinity.
        object.add("answer", results.part == ExactPart::Paths || (results.modulus && answer.exact)
                                 ? exactText(answer, results.part)
                             : answer.value.isInfinite() ? jsonString("inf")
                                                         : toText(answer.value, allDigits));
        exact.add("answer", jsonString(exactText(answer, results.part)));
    }
    for (std::size_t index = 0; const char* key : {"on_board", "lost", "reached"}) {
        const Amount& total = results.totals[index++];
        object.add(key, toText(total.value, allDigits));
        exact.add(key, jsonString(exactText(total, ExactPart::Fraction)));
    }
    const Amount& onBoard = results.totals.front();
    object.add("log10_on_board", onBoard.value.isZero() ? "null" : spell(onBoard.value.log10(), allDigits));
    if (onBoard.exact) {
        if (hasEquallyLikelyPaths(results.scenario))
            exact.add("paths", jsonString(exactText(onBoard, ExactPart::Paths)));
        object.add("exact", exact.onOneLine());
    }
    if (const std::optional<LongRun>& run = results.longRun) {
        object.add("long_run",
                   JsonObject()
                       .add("expected_moves", run->expectedMoves ? toText(run->lifetime, allDigits) : "null")
                       .add("decay_rate", spell(run->decayRate, allDigits))
                       .onOneLine());
    }
    if (results.simulation)
        object.add("simulation", simulationJson(*results.simulation, results.scenario.moves, withAnswer));
    return object.onOneLine() + '\n';
}

/// Empty where the number speaks for itself.
std::string warningOn(const Results& results)
{
    const Answer& answer = results.answer;
    if (answer.remark == Remark::NoGoal)
        return "there is no goal, so none is reached; add one with --goal";
    if (answer.remark == Remark::EveryWalkEnds)
        return "every walk ends sooner or later, so no square keeps a share; try --ask visits";
    if (answer.remark != Remark::SquareCannotCount)
        return {};
    const Fate ending = kindOf(results.question.ask).ending;
    return "square " + toText(answer.square) +
           (ending == Fate::Reached ? " is no goal, so it counts as 0; make it one with --goal"
            : ending == Fate::Lost  ? " does not lose the piece, so it counts as 0"
                                    : " cannot be stood on, so it counts as 0");
}

/// Tells a person what the number is, where that is easy to mistake.
void noteTheQuestion(const Results& results, const Arguments& arguments)
{
    if (!asksQuestion(arguments) && !results.scenario.goals.empty())
        printMessage("note: that is the chance of still walking; for the chance of a goal, add --ask reached "
                     "or --ask ever-reached");
    if (!isLongRun(results.question.ask) && results.shownMove != results.scenario.moves)
        printMessage("note: that is after the last move; for the one that the file shows, add --moves " +
                     std::to_string(results.shownMove));
    if (!arguments.has("--on") && results.question.on == std::set{results.scenario.start})
        printMessage("note: that is about the start, " + toText(results.scenario.start) +
                     "; --on chooses other squares");
}

void printCurve(const Arguments& arguments, Variation variation)
{
    for (const char* option : {"--json", "--long-run", "--simulate", "--seed"}) {
        if (arguments.has(option))
            throw InputError(std::string(option) +
                             " does not go with --vary, which prints one answer for each value");
    }
    const Document document = documentToSolve(arguments);
    const Question question = questionFrom(arguments, document);
    const ExactPart part = partFrom(arguments);
    const std::optional<std::int64_t> modulus = modulusFrom(arguments);
    variation.keepsStart = variation.keepsStart || !arguments.positional().empty();
    const VariedQuestion varied{.variation = variation,
                                .question = question,
                                .isAboutTheStart = !question.on.empty() && !arguments.has("--on") &&
                                                   document.view.on.empty()};
    const std::vector<int> values = variation.values();
    for (const int value : values) {
        const VariedQuestion::Case asked = varied.at(value, document.scenario());
        validate(asked.scenario, asked.question, part, modulus.value_or(0));
    }

    std::string text = "value,answer\n";
    ProgressLine line;
    const Progress progress = line.reporter("Solving");
    const auto count = static_cast<double>(values.size());
    for (double done = 0; const int value : values) {
        const VariedQuestion::Case asked = varied.at(value, document.scenario());
        Answerer answerer(asked.scenario, modulus.value_or(0));
        const Answer answer =
            answerer.answerIfAny(asked.question, part, partOf(progress, done / count, (done + 1) / count));
        ++done;
        text +=
            variation.textOf(value) + ',' +
            (answer.remark == Remark::NoSurvivor ? "\n" : answerLine(reduced(answer, modulus).amount, part));
    }
    line.clear();
    printResult(text);
}

Status runSolve(const Arguments& arguments)
{
    if (const std::optional<Variation> variation = variationFrom(arguments)) {
        printCurve(arguments, *variation);
        return Status::Success;
    }
    const Results results = compute(arguments);
    printResult(arguments.has("--json") ? asJson(results, asksQuestion(arguments)) : asLines(results));
    if (!arguments.has("--json") && platform::messagesGoToTerminal())
        noteTheQuestion(results, arguments);
    if (const std::string warning = warningOn(results); !warning.empty())
        printMessage("warning: " + warning);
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
        "or the opened file asks. The first form is the classic problem: a knight on an\n"
        "NxN board, K moves, counting from 0.\n",
        {{"Classic problem", {&judgeOption, 1}}, {"Scenario", scenarioOptions}, {"Results", resultOptions}},
        runSolve};
}

} // namespace knightfall
