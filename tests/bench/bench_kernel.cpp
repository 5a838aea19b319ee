// The slower walks, the long run against SciPy, and batch against its floor.

#include "core/cases/case_reader.h"
#include "core/questions/curve.h"
#include "tests/bench/timing.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"
#include "tests/support/program.h"
#include "ui/check/checker.h"
#include "ui/check/source_solution.h"
#include "ui/export/export_job.h"
#include "ui/export/run_export.h"

#include <knightfall/exact.h>
#include <knightfall/long_run.h>
#include <knightfall/question.h>
#include <knightfall/survival.h>
#include <knightfall/walk.h>

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

void otherWork()
{
    const Scenario knight{{1001, 1001}, 1000};
    Scenario king{knight.board,  knight.moves,    knight.start,
                  Piece::king(), EdgeRule::Legal, {{3, 4}, {480, 510}, {700, 200}, {999, 0}}};
    const auto row = [](const char* name, const std::function<void()>& work) {
        std::printf("| %s | %.4g ms |\n", name, bestOf(3, work));
    };
    std::puts("\n| Work | Time |\n|---|---|");
    row("Knight, 1001×1001, 1,000 moves", [&] { std::ignore = solve(knight); });
    row("King, `legal`, four holes, the same size", [&] { std::ignore = solve(king); });
    row("Knight, 2048×2048, 1,000 moves from the centre", [] { std::ignore = solve({{2048, 2048}, 1000}); });
    row("Knight, 8×8, 1,000,000 moves", [] { std::ignore = solve({{8, 8}, limits::moves}); });
    row("Exact, 25×25, 100 moves", [] { std::ignore = solveExactly({{25, 25}, 100}); });
    row("Exact, 8×8, 10,000 moves", [] { std::ignore = solveExactly({{8, 8}, 10'000}); });
    row("Wazir, 2048×2048, 1,030 moves, which needs the wider range", [] {
        std::ignore = solve({.board = {2048, 2048}, .moves = 1030, .piece = Piece::leaper(0, 1)});
    });
    row("Exact expected moves, 25×25", [] {
        std::ignore = exactAnswerTo({{25, 25}, 0, {0, 1}}, {Ask::ExpectedMoves});
    });
    row("Exact expected moves, 50×50", [] {
        std::ignore = exactAnswerTo({{50, 50}, 0, {0, 1}}, {Ask::ExpectedMoves});
    });
}

std::vector<Scenario::Step> fiveMoves()
{
    return {{0, 1, 3}, {0, -1, 2}, {1, 0, 2}, {-1, 0, 1}, {0, 0, 2}};
}

void longRunAgainstScipy(const char* name, const Scenario& scenario, int repeats)
{
    LongRun run;
    QElapsedTimer sinceReport;
    qint64 longestGap = 0;
    const Progress watch = [&](double /*done*/) { longestGap = std::max(longestGap, sinceReport.restart()); };
    const double ours = bestOf(repeats, [&] {
        sinceReport.start();
        run = longRun(scenario, watch);
        watch(1);
    });
    const QTemporaryDir folder;
    const Document document{scenario};
    runExport({.document = document, .path = folder.filePath("matrix.csv"), .kind = MatrixExport()});
    QProcess python;
    const QString script = KNIGHTFALL_SOURCE "/tests/bench/scipy_long_run.py";
    python.start("/usr/bin/python3",
                 {script, folder.filePath("matrix.csv"), QString::number(scenario.start.row),
                  QString::number(scenario.start.column), QString::number(repeats)});
    if (!python.waitForFinished(60'000)) {
        python.kill();
        python.waitForFinished();
        std::printf("| %s | %.4g ms | over a minute | | %lld ms |\n", name, ours, longestGap);
        return;
    }
    const QStringList figures = QString(python.readAllStandardOutput()).simplified().split(' ');
    if (figures.size() != 3 || relativeError(Real(run.expectedMoves.value()), number(figures[1])) > 1e-5)
        throw std::runtime_error("the SciPy baseline failed, or differs: " +
                                 python.readAllStandardError().toStdString());
    std::printf("| %s | %.4g ms | %.4g ms | %.1e | %lld ms |\n", name, ours, figures[0].toDouble() * 1000,
                std::abs(run.decayRate - figures[2].toDouble()), longestGap);
}

void longRuns()
{
    const auto maze = [](int side) {
        Scenario scenario = corridor({side, side}, side - 2);
        scenario.edge = EdgeRule::Legal;
        scenario.goals = {{side - 1, side - 1}};
        return scenario;
    };
    std::puts("\n| Long run | Knightfall | SciPy | Decay rates differ by | Longest wait to cancel "
              "|\n|---|---|---|---|---|");
    longRunAgainstScipy("Maze, 141×141", maze(141), 9);
    longRunAgainstScipy("Maze, 315×315", maze(315), 5);
    longRunAgainstScipy("Strip, 4×2048, knight to the far end",
                        {{4, 2048}, 0, {0, 0}, {}, EdgeRule::Legal, {}, {{3, 2047}}}, 5);
    longRunAgainstScipy("Line, 1×2048", {.board = {1, 2048}, .steps = {{0, -1}, {0, 1}}}, 9);
    longRunAgainstScipy("Five weighted moves, 100×100", {.board = {100, 100}, .steps = fiveMoves()}, 1);
    longRunAgainstScipy("Five weighted moves, 512×512", {.board = {512, 512}, .steps = fiveMoves()}, 1);
    longRunAgainstScipy("Wazir, 512×512", {.board = {512, 512}, .piece = Piece::leaper(0, 1)}, 1);
    longRunAgainstScipy("Knight, 200×200", {{200, 200}}, 1);
    longRunAgainstScipy("Knight, 512×512", {{512, 512}}, 1);
}

Scenario withRandomJumps(Scenario scenario, int count)
{
    std::mt19937 random(1);
    const auto anySquare = [&] {
        return Square{randomBetween(random, 0, scenario.board.rows - 1),
                      randomBetween(random, 0, scenario.board.columns - 1)};
    };
    while (std::ssize(scenario.jumps) < count) {
        const Square from = anySquare();
        scenario.jumps[from] = anySquare();
    }
    return scenario;
}

void jumpsAndCurves()
{
    const Scenario large{{1001, 1001}, 1000};
    const Scenario jumping = withRandomJumps(large, 100);
    const Scenario drifting{.board = {25, 25}, .moves = 100, .steps = fiveMoves()};
    const auto row = [](const char* name, const std::function<void()>& work) {
        std::printf("| %s | %.4g ms |\n", name, bestOf(5, work));
    };
    std::puts("\n| Jumps, curves and counts | Time |\n|---|---|");
    // In turns, so that a busy spell of the machine falls on both alike.
    std::vector<double> plainTimes;
    std::vector<double> jumpingTimes;
    for (int turn = 0; turn < 51; ++turn) {
        plainTimes.push_back(bestOf(1, [&] { std::ignore = solve(large); }));
        jumpingTimes.push_back(bestOf(1, [&] { std::ignore = solve(jumping); }));
    }
    std::ranges::sort(plainTimes);
    std::ranges::sort(jumpingTimes);
    for (const auto& [name, place] : {std::pair{"best", 0U}, {"median", 25U}}) {
        std::printf("| Knight, 1001×1001, 1,000 moves, plain and with 100 jumps, %s | %.0f and %.0f ms, %.2f "
                    "times |\n",
                    name, plainTimes[place], jumpingTimes[place], jumpingTimes[place] / plainTimes[place]);
    }
    for (const Ask ask : {Ask::OnBoard, Ask::ExpectedMoves}) {
        row(ask == Ask::OnBoard ? "A curve of 51 chances, 25×25, 100 moves"
                                : "The same for the expected moves",
            [&] {
                std::ignore = curveOfAnswers(drifting, {variationsFor(drifting).back(), {ask}}, {});
            });
    }
    row("The whole `solve` for LeetCode 935 with 5,000 moves", [] {
        std::ignore = runKnightfall(
            "solve --board 4x3 --hole 3,0 --hole 3,2 --starts all --moves 5000 --paths --modulo 1000000007");
    });
    std::puts("\n| Long run | Knightfall | SciPy | Decay rates differ by | Longest wait to cancel "
              "|\n|---|---|---|---|---|");
    longRunAgainstScipy("Knight, 200×200, 100 jumps", withRandomJumps({{200, 200}}, 100), 1);
}

void batch()
{
    std::mt19937 random(1);
    std::string text = "n,k,row,column\n";
    for (int count = 0; count < 100'000; ++count) {
        const int side = randomBetween(random, 1, 25);
        for (const int value : {side, randomBetween(random, 0, 100), randomBetween(random, 0, side - 1),
                                randomBetween(random, 0, side - 1)})
            text += std::to_string(value) + ',';
        text.back() = '\n';
    }
    const QTemporaryDir folder;
    writeFile(folder.filePath("cases.csv"), QByteArray::fromStdString(text));
    std::vector<Case> cases;
    const auto row = [](const char* name, double time) { std::printf("| %s | %.4g ms |\n", name, time); };
    std::puts("\n| 100,000 random classic cases | Time |\n|---|---|");
    row("Reading them", bestOf(5, [&] {
            cases.clear();
            readCases(CaseText(text), {},
                      {[&](const FoundCase& found) { cases.push_back(found.value); }, {}});
        }));
    row("One backward pass for each board size", bestOf(5, [] {
            for (int side = 1; side <= 25; ++side) {
                for (SurvivalPass pass(Scenario{{side, side}, 100}); pass.step();) {
                }
            }
        }));
    row("Answering them: those passes, sorting and looking up",
        bestOf(5, [&] { std::ignore = solveCases(cases); }));
    row("The whole `batch` command",
        bestOf(5, [&] { std::ignore = runKnightfall("batch \"" + folder.filePath("cases.csv") + '"'); }));
    row("For comparison, a walk for each case", bestOf(1, [&] {
            for (const Case& each : cases)
                std::ignore = solve(each.scenario());
        }));
}

/// One case for each board size, so that no two can share a pass.
void batchOfEverySize()
{
    std::puts("\n| A case for each board size | Together, as `batch` does | A walk for each, as `solve` does "
              "|\n|---|---|---|");
    for (const auto& [largest, moves] : {std::pair{2048, 10}, std::pair{300, 300}}) {
        std::vector<Case> cases;
        for (int side = 1; side <= largest; ++side)
            cases.push_back({side, moves, {side / 2, side / 3}});
        const double together = bestOf(3, [&] { std::ignore = solveCases(cases); });
        const double apart = bestOf(3, [&] {
            for (const Case& each : cases)
                std::ignore = solve(each.scenario());
        });
        std::printf("| Up to %d, with %d moves | %.4g ms | %.4g ms |\n", largest, moves, together, apart);
    }
}

void oneCheckedCase()
{
    const double time = bestOf(5, [] {
        SourceSolution solution(*languageOfFile("push.py"), readFile(dataPath("solutions/push.py")));
        std::ignore = checkOneCase(solution, {{8, 8}, 20}, std::chrono::seconds(3), {});
    });
    std::printf("\nRun this case, in Python: %.0f ms\n", time);
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().contains("jumps")) {
        jumpsAndCurves();
        return 0;
    }
    otherWork();
    longRuns();
    jumpsAndCurves();
    batch();
    batchOfEverySize();
    oneCheckedCase();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
