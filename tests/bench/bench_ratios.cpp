// Each job through the library and as a whole command, against the loop that a user would write.

#include "core/questions/questions.h"
#include "tests/bench/plain_loops.h"
#include "tests/bench/timing.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"
#include "tests/support/program.h"
#include "ui/text/tr.h"

#include <knightfall/question.h>
#include <knightfall/simulation.h>
#include <knightfall/survival.h>
#include <knightfall/walk.h>

#include <cstdio>
#include <numeric>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

struct Job {
    QString name;
    Scenario scenario;
    /// What `knightfall solve` needs beside the board and the moves. Empty if it does not do the job.
    std::optional<QString> options;
    /// Both give the answer.
    std::function<double(const Scenario&)> library;
    std::function<double(const Scenario&)> plainLoop;
    /// By how much the two answers may differ, relatively.
    double tolerance = 1e-11;
    bool hasScipyBaseline = false;
};

double onBoard(const Scenario& scenario)
{
    return solve(scenario).onBoard.toDouble();
}

double backOnTheStart(const Scenario& scenario)
{
    return answerTo(scenario, {Ask::OnBoard, {scenario.start}}).toDouble();
}

double survivalOfTheStart(const Scenario& scenario)
{
    SurvivalPass pass(scenario);
    while (pass.step()) {
    }
    return pass.at(scenario.start).toDouble();
}

/// A count's last digits stand for it.
double lastDigitsOf(const mpz_class& count)
{
    return mpz_class(count % 1'000'000'000).get_d();
}

Job knight(int side, int moves)
{
    return {.name = "Knight",
            .scenario = {{side, side}, moves},
            .options = "",
            .library = onBoard,
            .plainLoop =
                [](const Scenario& each) { return sumOf(textbookWalk(each.board, each.moves, each.start)); },
            .hasScipyBaseline = true};
}

Job overLists(const QString& name, Scenario scenario, const QString& options)
{
    return {name, std::move(scenario), options, backOnTheStart, pushOverLists};
}

Job simulation(int side, int moves, std::int64_t walks)
{
    return {.name = QString("%1 million random walks").arg(walks / 1'000'000),
            .scenario = {{side, side}, moves},
            .options = QString("--simulate %1").arg(walks),
            .library =
                [walks](const Scenario& each) { return simulate(each, walks, 1).onBoard(each.moves).share; },
            .plainLoop = [walks](const Scenario& each) { return walkAtRandom(each, walks); },
            .tolerance = 0.02};
}

/// A question with no limit on moves.
Job longRunJob(const QString& name, Ask ask, Scenario scenario, const QString& options,
               std::function<double(const Scenario&)> plainLoop)
{
    scenario.moves = 0;
    const Question question = withDefaultSquares({ask}, scenario);
    return {.name = name,
            .scenario = scenario,
            .options = "--ask " + toQString(kindOf(ask).name) + ' ' + options,
            .library = [question](const Scenario& each) { return answerTo(each, question).toDouble(); },
            .plainLoop = std::move(plainLoop),
            .tolerance = 1e-6};
}

std::vector<Job> longRunJobs(int side)
{
    constexpr double nothing = 1e-12;
    const auto mean = [](const Scenario& each) {
        const std::vector<double> left = pushUntil(nothing, each).left;
        return std::reduce(left.begin(), left.end());
    };
    const auto median = [](const Scenario& each) {
        return static_cast<double>(pushUntil(0.5, each).left.size() - 1);
    };
    const auto decayRate = [](const Scenario& each) {
        const std::vector<double> left = pushUntil(nothing, each).left;
        return std::sqrt(left.back() / left[left.size() - 3]);
    };
    const auto reached = [](const Scenario& each) { return pushUntil(nothing, each).reached; };
    const Board board{side, side};
    return {longRunJob("Expected moves", Ask::ExpectedMoves, {board}, "", mean),
            longRunJob("Median", Ask::Median, {board}, "", median),
            longRunJob("Decay rate", Ask::DecayRate, {board}, "", decayRate),
            longRunJob("Ever reaching a goal", Ask::EverReached, {.board = board, .goals = {{3, 3}}},
                       "--goal 3,3", reached),
            longRunJob("A king's share of the time", Ask::Share,
                       {.board = board, .piece = Piece::king(), .edge = EdgeRule::Legal},
                       "--piece king --edge legal", pushUntilSettled)};
}

std::vector<Job> allJobs()
{
    const std::vector<Scenario::Step> fiveMoves{{0, 1, 3}, {0, -1, 2}, {1, 0, 2}, {-1, 0, 1}, {0, 0, 2}};
    const auto residue = [](const Scenario& each) {
        return countPaths(each, {.ask = Ask::OnBoard, .modulus = 1'000'000'007}).get_d();
    };
    std::vector<Job> jobs{
        knight(25, 100),
        knight(201, 1000),
        knight(1001, 1000),
        {"Five weighted moves",
         {.board = {1001, 1001}, .moves = 1000, .steps = fiveMoves},
         "--step 0,1:3 --step 0,-1:2 --step 1,0:2 --step -1,0:1 --step 0,0:2",
         onBoard,
         pushByWeights},
        {"Survival from every start", {{400, 400}, 1000}, std::nullopt, survivalOfTheStart, pullBackwards},
        overLists("Knight, `stay`", {.board = {300, 300}, .moves = 2000, .edge = EdgeRule::Stay},
                  "--edge stay"),
        overLists("Knight, `wrap`", {.board = {300, 300}, .moves = 2000, .edge = EdgeRule::Wrap},
                  "--edge wrap"),
        overLists("Knight, `legal`", {.board = {8, 8}, .moves = 1'000'000, .edge = EdgeRule::Legal},
                  "--edge legal"),
        overLists("Queen",
                  {.board = {56, 56}, .moves = 1200, .piece = Piece::queen(), .edge = EdgeRule::Legal},
                  "--piece queen"),
        {"Paths",
         {{30, 30}, 3000},
         "--paths",
         [](const Scenario& each) { return lastDigitsOf(countPaths(each, {})); },
         [](const Scenario& each) { return lastDigitsOf(pushCounts(each)); }},
        {"Paths with a modulus",
         {{230, 230}, 1300},
         "--paths --modulo 1000000007",
         residue,
         [](const Scenario& each) { return static_cast<double>(pushResidues(each)); }},
        simulation(10, 8, 20'000'000),
        simulation(21, 40, 5'000'000)};
    for (const int side : {13, 97})
        std::ranges::move(longRunJobs(side), std::back_inserter(jobs));
    return jobs;
}

QString timeText(double milliseconds)
{
    return milliseconds < 1000 ? QString::number(milliseconds, 'g', 3) + " ms"
                               : QString::number(milliseconds / 1000, 'g', 2) + " s";
}

double timeOfScipy(const Scenario& scenario, double answer, int repeats)
{
    const Run python =
        runTool("/usr/bin/python3",
                {KNIGHTFALL_SOURCE "/tests/bench/scipy_walk.py", QString::number(scenario.board.rows),
                 QString::number(scenario.moves), QString::number(repeats)});
    if (python.status != 0 || relativeError(Real(answer), number(python.out.section(' ', 1))) > 1e-12)
        throw std::runtime_error("the SciPy baseline failed, or differs: " + python.err.toStdString());
    return python.out.section(' ', 0, 0).toDouble() * 1000;
}

double timeOfCommand(const Job& job)
{
    const QString command = QString("solve --board %1 --moves %2 %3")
                                .arg(job.scenario.board.rows)
                                .arg(job.scenario.moves)
                                .arg(job.options.value_or(QString()));
    return bestOf(5, [&] {
        if (const Run run = runKnightfall(command); run.status != 0)
            throw std::runtime_error(run.err.toStdString());
    });
}

void printRow(const Job& job)
{
    const Scenario& scenario = job.scenario;
    double plainAnswer = 0;
    double answer = 0;
    const auto runPlainLoop = [&] { plainAnswer = job.plainLoop(scenario); };
    // About a second for each.
    const int repeats = std::clamp(static_cast<int>(1000 / bestOf(1, runPlainLoop)), 2, 500);
    const double plain = bestOf(repeats, runPlainLoop);
    const double library = bestOf(2 * repeats, [&] { answer = job.library(scenario); });
    if (relativeError(Real(answer), plainAnswer) > job.tolerance)
        throw std::runtime_error("the answers differ for " + job.name.toStdString());

    const auto against = [plain](double time) {
        return QString("%1, %2×").arg(timeText(time),
                                      QString::number(plain / time, 'f', plain > 10 * time ? 0 : 1));
    };
    const QStringList cells{
        QString("%1, %2×%2").arg(job.name).arg(scenario.board.rows) +
            (scenario.moves > 0 ? QString(", %1 moves").arg(scenario.moves) : QString()),
        timeText(plain), against(library), job.options ? against(timeOfCommand(job)) : QString(),
        job.hasScipyBaseline ? timeText(timeOfScipy(scenario, answer, repeats)) : QString()};
    std::printf("| %s |\n", qPrintable(cells.join(" | ")));
}

} // namespace

/// An argument picks the jobs whose name has it.
int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    std::puts("| Job | Plain loop | The library | The whole command | SciPy |\n|---|---|---|---|---|");
    for (const Job& job : allJobs()) {
        if (job.name.contains(QCoreApplication::arguments().value(1)))
            printRow(job);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
