#include "core/cases/batch.h"

#include "core/numbers/progress_part.h"
#include "core/walk/exact_survival.h"

#include <knightfall/exact.h>
#include <knightfall/survival.h>
#include <knightfall/walk.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace knightfall {
namespace {

// Work is counted in steps of one square in the vector kernel. These weights only have to be roughly right.
constexpr double workToSetUpSquare = 30;
constexpr double workToSetUpWalk = 20'000;
constexpr double workBesideEachMove = 500;
constexpr double workToReadAndWriteCase = 3000;
/// A pass of this much work is too quick to be worth avoiding.
constexpr double negligibleWork = 4e6;
/// On a larger board, an exact pass over every square would need too much memory.
constexpr int widestExactPass = 316;

/// The walk of `whole`, on only the part of the board that it can reach.
Scenario croppedScenario(const Case& whole)
{
    const int reach = 2 * std::min(whole.moves, whole.side);
    const Square start = whole.start;
    const Square first{std::max(start.row - reach, 0), std::max(start.column - reach, 0)};
    const Square end{std::min(start.row + reach + 1, whole.side),
                     std::min(start.column + reach + 1, whole.side)};
    return {{end.row - first.row, end.column - first.column},
            whole.moves,
            {start.row - first.row, start.column - first.column}};
}

double workOf(double squares, int moves, Precision precision)
{
    // An exact count is slow to begin with, and gains three bits with every move.
    const double perStep = precision == Precision::Exact ? 400 + moves / 3.0 : 1;
    return workToSetUpWalk + squares * (workToSetUpSquare + moves * perStep) + moves * workBesideEachMove;
}

/// A knight is on one colour at a time, so a walk from one start steps half the squares.
double workAlone(const Case& one, Precision precision)
{
    return workOf(static_cast<double>(croppedScenario(one).board.squares()) / 2, one.moves, precision);
}

double workOfPass(const Case& longest, Precision precision)
{
    return workOf(static_cast<double>(longest.side) * longest.side, longest.moves, precision);
}

/// Some cases of one board size that are answered together, or one case that is answered alone.
struct Job {
    /// Places in the list of cases, sorted by the number of moves.
    std::vector<std::size_t> indices;
    bool isOnePass = false;
    double work = 0;
};

/// Cuts `group` where the work is least: cases with fewer moves share a backward pass, and others walk alone.
void planGroup(std::span<const Case> cases, std::vector<std::size_t> group, Precision precision,
               std::vector<Job>& jobs)
{
    std::ranges::sort(group, {}, [&](std::size_t index) { return cases[index].moves; });
    const bool mayShare = precision == Precision::Decimal || cases[group.front()].side <= widestExactPass;
    std::size_t shared = group.size();
    double least =
        mayShare ? workOfPass(cases[group.back()], precision) : std::numeric_limits<double>::infinity();
    double restAlone = 0;
    for (std::size_t cut = group.size(); cut-- > 0 && least > negligibleWork && restAlone < least;) {
        restAlone += workAlone(cases[group[cut]], precision);
        const double work = restAlone + (cut > 0 ? workOfPass(cases[group[cut - 1]], precision) : 0);
        if (work < least && (mayShare || cut == 0)) {
            least = work;
            shared = cut;
        }
    }
    for (const std::size_t index : std::span(group).subspan(shared))
        jobs.push_back({.indices = {index}, .work = workAlone(cases[index], precision)});
    group.resize(shared);
    if (shared > 0) {
        const double work = workOfPass(cases[group.back()], precision);
        jobs.push_back({.indices = std::move(group), .isOnePass = true, .work = work});
    }
}

std::vector<Job> planJobs(std::span<const Case> cases, Precision precision)
{
    std::map<int, std::vector<std::size_t>> bySide;
    for (std::size_t index = 0; index < cases.size(); ++index)
        bySide[cases[index].side].push_back(index);
    std::vector<Job> jobs;
    for (auto& [side, group] : bySide)
        planGroup(cases, std::move(group), precision, jobs);
    return jobs;
}

double workOf(const std::vector<Job>& jobs)
{
    return std::transform_reduce(jobs.begin(), jobs.end(), 0.0, std::plus(), std::mem_fn(&Job::work));
}

template <typename Pass, typename Number>
std::vector<Number> answerAll(std::span<const Case> cases, Precision precision, const Progress& progress,
                              Number (*solveAlone)(const Scenario&, const Progress&))
{
    const std::vector<Job> jobs = planJobs(cases, precision);
    const double allWork = workOf(jobs);
    std::vector<Number> answers(cases.size());
    double done = 0;
    for (const Job& job : jobs) {
        const Progress report = partOf(progress, done / allWork, (done + job.work) / allWork);
        const Case& longest = cases[job.indices.back()];
        done += job.work;
        tell(report, 0);
        if (!job.isOnePass) {
            answers[job.indices.back()] = solveAlone(croppedScenario(longest), report);
            continue;
        }
        Pass pass(longest.scenario());
        for (const std::size_t index : job.indices) {
            while (pass.move() < cases[index].moves && pass.step())
                tell(report, static_cast<double>(pass.move()) / longest.moves);
            answers[index] = pass.at(cases[index].start);
        }
    }
    return answers;
}

} // namespace

std::vector<Real> solveCases(std::span<const Case> cases, const Progress& progress)
{
    return answerAll<SurvivalPass, Real>(
        cases, Precision::Decimal, progress,
        [](const Scenario& scenario, const Progress& report) { return solve(scenario, report).onBoard; });
}

Amount amountOf(const Case& solved, Real chance)
{
    // Each move can take the knight two squares nearer to an edge.
    const auto [row, column] = solved.start;
    const int toEdge = std::min({row, column, solved.side - 1 - row, solved.side - 1 - column});
    return Amount::ofChance(chance, toEdge >= 2 * solved.moves, errorAfter(solved.moves));
}

std::vector<mpq_class> solveCasesExactly(std::span<const Case> cases, const Progress& progress)
{
    return answerAll<ExactSurvivalPass, mpq_class>(
        cases, Precision::Exact, progress, [](const Scenario& scenario, const Progress& report) {
            const ExactLayer layer = solveExactly(scenario, report);
            return layer.fraction(layer.onBoard());
        });
}

double estimatedWork(std::span<const Case> cases, Precision precision)
{
    return workOf(planJobs(cases, precision)) +
           workToReadAndWriteCase * static_cast<double>(cases.size() + 1);
}

} // namespace knightfall
