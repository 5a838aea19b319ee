#include "app/command.h"
#include "app/options.h"
#include "app/solve_results.h"
#include "core/questions/answerer.h"
#include "core/questions/curve.h"
#include "core/walk/exact_limit.h"
#include "ui/picture/comparison.h"
#include "ui/picture/maps.h"
#include "ui/text/question_text.h"
#include "ui/text/tr.h"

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
    const Scenario& scenario = document.scenario();
    Question question{askFrom(arguments).value_or(Ask::OnBoard), askedSquaresFrom(arguments, scenario)};
    if (arguments.has("--open"))
        question = questionOf(viewOfAll(document.view, document.walks), scenario);
    else if (askFrom(arguments))
        question = withDefaultSquares(question, scenario);
    // A picture passes over --paths and --modulo where they cannot hold, but here they are refused.
    if (arguments.has("--paths"))
        question.tally = Tally::Paths;
    if (arguments.has("--modulo"))
        question.modulus = modulusFrom(arguments);
    return question;
}

bool asksQuestion(const Arguments& arguments)
{
    return askFrom(arguments) || arguments.has("--modulo") || arguments.has("--on") ||
           arguments.has("--paths") || arguments.has("--open");
}

Digits digitsFrom(const Arguments& arguments)
{
    return arguments.has("--exact") ? Digits::Fractions : Digits::Decimals;
}

SolveResults compute(const Arguments& arguments, const Document& document)
{
    const Scenario& scenario = document.scenario();
    SolveResults results{
        .scenario = scenario, .question = questionFrom(arguments, document), .digits = digitsFrom(arguments)};

    // Every refusal comes before any work.
    const auto walksText = arguments.value("--simulate");
    const std::int64_t walks = walksText ? parseWhole64("--simulate", *walksText, 1, limits::walks) : 0;
    const std::int64_t seed =
        parseWhole64("--seed", arguments.value("--seed").value_or("1"), 0, INT64_MAX - 1);
    if (walks > 0)
        validateSimulation(scenario, walks, results.question);
    else if (arguments.has("--seed"))
        throw InputError("--seed has no meaning without --simulate WALKS");
    validate(scenario, results.question, results.digits);
    if (arguments.has("--exact") && arguments.has("--json"))
        requireExactLimit(scenario);
    if (arguments.has("--long-run"))
        validateLongRun(scenario);

    ProgressLine line;
    {
        // The answerer's layers are freed before the long run needs the memory.
        Answerer answerer(scenario);
        results.answer = answerer.answer(
            results.question, results.digits,
            line.reporter(isLongRun(results.question.ask) ? "Solving the long run" : "Walking"));
        if (arguments.has("--json")) {
            for (const Ask ask : {Ask::OnBoard, Ask::Lost, Ask::Reached})
                results.totals.push_back(
                    answerer.answer({ask}, results.digits, line.reporter("Walking")).amount);
        }
    }
    if (arguments.has("--long-run"))
        results.longRun = solveLongRun(scenario, line.reporter("Solving the long run"),
                                       line.reporter("Finding the decay rate"));
    if (walks > 0)
        results.simulation = simulate(scenario, walks, static_cast<std::uint64_t>(seed),
                                      line.reporter("Simulating"), results.question);
    return results;
}

/// Whether the question comes from a file or rests on the default moves, and so is not on the command line.
bool hidesTheQuestion(const Arguments& arguments, const Question& question)
{
    const bool hasMoves = arguments.has("--moves") || !arguments.positional().empty();
    return arguments.has("--open") || (!hasMoves && !isLongRun(question.ask));
}

SquareNames namesOf(const Document& document)
{
    return {document.scenario(), document.view.coordinates, document.captions().squareNames};
}

void stateTheQuestion(const QString& words, const Question& question)
{
    printMessage(printable(words).toStdString() +
                 (question.modulus ? " (modulo " + std::to_string(*question.modulus) + ')' : ""));
}

/// Tells a person which option gives what may have been meant.
void suggestOtherQuestions(const Arguments& arguments, const Document& document, const Question& question)
{
    const Scenario& scenario = document.scenario();
    if (!asksQuestion(arguments) && !scenario.goals.empty())
        printMessage("note: that is the chance of still walking; for the chance of a goal, add --ask reached "
                     "or --ask ever-reached");
    if (!isLongRun(question.ask) && document.shownMove() != scenario.moves)
        printMessage("note: that is after the last move; for the one that the file shows, add --moves " +
                     std::to_string(document.shownMove()));
    if (const std::optional<Square> start = onlyStart(scenario);
        start && !arguments.has("--on") && question.on == std::set{*start})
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
    const Scenario& scenario = document.scenario();
    const Question question = questionFrom(arguments, document);
    variation.keepsStart = variation.keepsStart || !arguments.positional().empty();
    const VariedQuestion varied{.variation = variation,
                                .question = question,
                                .isAboutTheStart = !question.on.empty() && document.view.on.empty(),
                                .digits = digitsFrom(arguments)};
    ProgressLine line;
    // Each row is printed as it is found, so that a stop loses none.
    varied.forEachAnswer(scenario, line.reporter("Solving"), [&](int value, const Answer& answer) {
        line.clear();
        if (answer.remark == Remark::NoResidue)
            requireNumber(answer, question, scenario);
        if (value == variation.first) {
            if (hidesTheQuestion(arguments, question))
                stateTheQuestion(curveQuestionText(varied, scenario.moves, scenario, namesOf(document)),
                                 question);
            printResult("value,answer\n");
        }
        printResult(variation.textOf(value) + ',' +
                    (answer.hasNumber() ? answerLine(answer.amount, varied.digits) : "\n"));
    });
}

Status runSolve(const Arguments& arguments)
{
    if (const std::optional<Variation> variation = variationFrom(arguments)) {
        printCurve(arguments, *variation);
        return Status::Success;
    }
    const Document document = documentToSolve(arguments);
    const SolveResults results = compute(arguments, document);
    const Scenario& scenario = results.scenario;
    if (hidesTheQuestion(arguments, results.question))
        stateTheQuestion(questionText(results.question, scenario.moves, scenario, namesOf(document)),
                         results.question);
    printResult(arguments.has("--json") ? asJson(results, asksQuestion(arguments)) : asLines(results));
    if (!arguments.has("--json") && platform::messagesGoToTerminal())
        suggestOtherQuestions(arguments, document, results.question);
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
