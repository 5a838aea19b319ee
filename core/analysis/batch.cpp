#include "core/analysis/batch.h"

#include "core/analysis/exact_survival.h"

#include <knightfall/exact.h>
#include <knightfall/survival.h>

#include <algorithm>
#include <map>

namespace knightfall {
namespace {

/// Places in the list of cases, for one board size and by rising number of moves.
using Group = std::vector<std::size_t>;

std::map<int, Group> groupBySide(std::span<const Case> cases)
{
    std::map<int, Group> groups;
    for (std::size_t index = 0; index < cases.size(); ++index)
        groups[cases[index].side].push_back(index);
    for (auto& [side, group] : groups)
        std::ranges::sort(group, {}, [&](std::size_t index) { return cases[index].moves; });
    return groups;
}

template <typename Pass, typename Answer, typename Report>
void answerGroup(std::span<const Case> cases, const Group& group, std::vector<Answer>& answers, Report report)
{
    const Case& longest = cases[group.back()];
    Pass pass(longest.scenario());
    for (const std::size_t index : group) {
        while (pass.move() < cases[index].moves) {
            pass.step();
            report(static_cast<double>(pass.move()) / longest.moves);
        }
        answers[index] = pass.at(cases[index].start);
    }
}

/// Calls `answer` with each group, and with a function that reports the share of that group done.
template <typename AnswerGroup>
void forEachGroup(std::span<const Case> cases, const Progress& progress, AnswerGroup answer)
{
    const std::map<int, Group> groups = groupBySide(cases);
    double finished = 0;
    for (const auto& [side, group] : groups) {
        answer(group, [&](double done) {
            if (progress)
                progress((finished + done) / static_cast<double>(groups.size()));
        });
        ++finished;
    }
}

} // namespace

std::vector<Real> solveCases(std::span<const Case> cases, const Progress& progress)
{
    std::vector<Real> answers(cases.size());
    forEachGroup(cases, progress, [&](const Group& group, const Progress& report) {
        answerGroup<SurvivalPass>(cases, group, answers, report);
    });
    return answers;
}

std::vector<mpq_class> solveCasesExactly(std::span<const Case> cases, const Progress& progress)
{
    // On a larger board, a walk that is short enough to be exact sees too little of it to share a pass.
    constexpr int widestSharedSide = 316;
    std::vector<mpq_class> answers(cases.size());
    forEachGroup(cases, progress, [&](const Group& group, const Progress& report) {
        if (cases[group.front()].side <= widestSharedSide) {
            answerGroup<ExactSurvivalPass>(cases, group, answers, report);
            return;
        }
        for (const std::size_t index : group) {
            const ExactLayer layer = solveExactly(cases[index].scenario(), report);
            answers[index] = layer.fraction(layer.onBoard());
        }
    });
    return answers;
}

} // namespace knightfall
