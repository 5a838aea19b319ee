// The kernel against its baselines, the other rules against the knight, and batch against its floor.

#include "tests/support/checks.h"
#include "tests/support/plain_model.h"
#include "tests/support/program.h"
#include "ui/files/cases/case_reader.h"

#include <knightfall/exact.h>
#include <knightfall/long_run.h>
#include <knightfall/survival.h>
#include <knightfall/walk.h>

#include <QTemporaryDir>

#include <cstdio>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// The best of `repeats` runs, in milliseconds.
double bestOf(int repeats, const std::function<void()>& work)
{
    double best = std::numeric_limits<double>::infinity();
    for (int repeat = 0; repeat < repeats; ++repeat) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return best;
}

double timeOnOneThread(const Scenario& scenario, int repeats)
{
    return bestOf(repeats, [&] {
        for (Walk walk(scenario, 1); walk.step();) {
        }
    });
}

void againstBaselines(int side, int moves, int repeats)
{
    const Scenario scenario{{side, side}, moves};
    double plainAnswer = 0;
    Real answer;
    const double plain =
        bestOf(repeats, [&] { plainAnswer = sumOf(textbookWalk(scenario.board, moves, scenario.start)); });
    const double ours = bestOf(repeats, [&] { answer = solve(scenario).onBoard; });
    const double alone = timeOnOneThread(scenario, repeats);
    const Run python =
        runTool("/usr/bin/python3", {KNIGHTFALL_SOURCE "/tests/bench/scipy_walk.py", QString::number(side),
                                     QString::number(moves), QString::number(repeats)});
    if (python.status != 0)
        throw std::runtime_error("the SciPy baseline failed: " + python.err.toStdString());
    if (relativeError(answer, plainAnswer) > 1e-12 ||
        relativeError(answer, number(python.out.section(' ', 1))) > 1e-12)
        throw std::runtime_error("the three answers differ");
    const double scipy = python.out.section(' ', 0, 0).toDouble() * 1000;
    std::printf("| %d, %d | %.4g ms | %.4g ms | %.4g ms | %.1f× | %.0f× | %.1f× |\n", side, moves, ours,
                plain, scipy, plain / ours, scipy / ours, plain / alone);
}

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
    row("Long run, knight, 200×200", [] { std::ignore = longRun({{200, 200}}); });
    row("Long run, the same, `legal` with one goal", [] {
        std::ignore = longRun({.board = {200, 200}, .edge = EdgeRule::Legal, .goals = {{0, 0}}});
    });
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

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    std::puts("| n, k | Knightfall | Plain loop | SciPy | Against the plain loop | Against SciPy | One "
              "thread, against the plain loop |\n"
              "|---|---|---|---|---|---|---|");
    againstBaselines(25, 100, 500);
    againstBaselines(201, 1000, 10);
    againstBaselines(1001, 1000, 3);
    otherWork();
    batch();
    batchOfEverySize();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
