#include "app/command.h"
#include "app/options.h"
#include "app/solve_results.h"
#include "core/questions/answerer.h"
#include "core/questions/curve.h"
#include "core/walk/exact_limit.h"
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

SolveResults compute(const Arguments& arguments)
{
    const Document document = documentToSolve(arguments);
    const Scenario& scenario = document.scenario();
    const ExactPart chancePart = arguments.has("--exact") ? ExactPart::Fraction : ExactPart::None;
    SolveResults results{.scenario = scenario,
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

/// Tells a person what the number is, where that is easy to mistake.
void noteTheQuestion(const SolveResults& results, const Arguments& arguments)
{
    if (!asksQuestion(arguments) && !results.scenario.goals.empty())
        printMessage("note: that is the chance of still walking; for the chance of a goal, add --ask reached "
                     "or --ask ever-reached");
    if (!isLongRun(results.question.ask) && results.shownMove != results.scenario.moves)
        printMessage("note: that is after the last move; for the one that the file shows, add --moves " +
                     std::to_string(results.shownMove));
    if (const std::optional<Square> start = onlyStart(results.scenario);
        start && !arguments.has("--on") && results.question.on == std::set{*start})
        printMessage("note: that is about the start, " + toText(*start) + "; --on chooses other squares");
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
    const std::optional<std::int64_t> modulus = modulusFrom(arguments);
    variation.keepsStart = variation.keepsStart || !arguments.positional().empty();
    const VariedQuestion varied{.variation = variation,
                                .question = question,
                                .isAboutTheStart = !question.on.empty() && !arguments.has("--on") &&
                                                   document.view.on.empty(),
                                .part = partFrom(arguments),
                                .modulus = modulus.value_or(0)};
    std::string text = "value,answer\n";
    ProgressLine line;
    varied.forEachAnswer(document.scenario(), line.reporter("Solving"), [&](int value, const Answer& answer) {
        text += variation.textOf(value) + ',';
        text += answer.remark == Remark::NoSurvivor
                    ? "\n"
                    : answerLine(reduced(answer, modulus).amount, varied.part);
    });
    line.clear();
    printResult(text);
}

Status runSolve(const Arguments& arguments)
{
    if (const std::optional<Variation> variation = variationFrom(arguments)) {
        printCurve(arguments, *variation);
        return Status::Success;
    }
    const SolveResults results = compute(arguments);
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
