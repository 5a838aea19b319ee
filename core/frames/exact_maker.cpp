#include "core/frames/exact_maker.h"

#include "core/walk/exact_limit.h"

namespace knightfall {
namespace {

constexpr std::size_t exactBudget = 32U << 20U;

Scenario withinExactLimit(Scenario scenario)
{
    scenario.moves = std::min(scenario.moves, exactMoveLimit(scenario));
    return scenario;
}

ExactMove fetchMove(Replay<ExactWalk>& replay, int move, const Progress& progress)
{
    const ExactLayer layer = replay.fetch(move, progress);
    return ExactMove::of(layer, replay.find(move - 1));
}

} // namespace

ExactMaker::ExactMaker(SharedScenario scenario)
    : m_scenario(std::move(scenario)), m_shortened(withinExactLimit(*m_scenario)),
      m_lastUnasked(lastExactMove(*m_scenario, Fractions::Unasked)),
      m_chances(ExactWalk(m_shortened), m_shortened.moves, exactBudget)
{
}

ExactReply ExactMaker::reply(const Request& request, const Progress& progress)
{
    const auto& [move, needs] = request;
    if (!needs.exactSurvival)
        m_survival.reset();
    if (!needs.paths)
        m_paths.reset();
    const int lastMove = needs.fractions == Fractions::Asked ? m_shortened.moves : m_lastUnasked;
    if (move > lastMove)
        return {.request = request, .lastMove = lastMove};

    const std::size_t budget = needs.budgetOutOf(exactBudget);
    m_chances.setBudget(budget);
    ExactLayers layers{fetchMove(m_chances, move, progress)};
    if (needs.exactSurvival && std::max(move, 1) <= exactSurvivalLimit(*m_scenario)) {
        if (!m_survival)
            m_survival.emplace(ExactSurvivalPass(*m_scenario), m_shortened.moves, budget);
        m_survival->setBudget(budget);
        layers.survival = m_survival->fetch(move, progress);
        layers.survivalBefore = m_survival->find(move - 1);
    }
    if (needs.paths) {
        if (!m_paths)
            m_paths.emplace(ExactWalk(m_shortened, ExactWalk::Tally::Paths), m_shortened.moves, budget);
        m_paths->setBudget(budget);
        ExactMove& paths = layers.paths.emplace(fetchMove(*m_paths, move, progress));
        paths.whole = hasEquallyLikelyPaths(m_shortened)
                          ? layers.whole
                          : paths.totals.onBoard + paths.totals.lost + paths.totals.reached;
    }
    return {.request = request, .lastMove = lastMove, .layers = std::move(layers)};
}

} // namespace knightfall
