#include "core/frames/exact_maker.h"

#include "core/scenario/extent.h"
#include "core/walk/exact_limit.h"

namespace knightfall {
namespace {

constexpr std::size_t exactBudget = 32U << 20U;

Scenario withinExactLimit(Scenario scenario)
{
    scenario.moves = std::min(scenario.moves, exactMoveLimit(scenario));
    return scenario;
}

ExactMove fetchMove(LayerStore<ExactWalk>& store, ExactWalk& walk, int move, const Progress& progress)
{
    store.fetch(move, walk, progress);
    return ExactMove::of(store.find(move).value(), store.find(move - 1));
}

} // namespace

ExactMaker::ExactMaker(const Scenario& scenario)
    : m_whole(scenario), m_scenario(withinExactLimit(scenario)),
      m_lastUnasked(lastExactMove(scenario, Fractions::Unasked)), m_walk(m_scenario),
      m_store(m_walk, m_scenario.moves, exactBudget)
{
}

ExactReply ExactMaker::reply(const Request& request, const Progress& progress)
{
    if (!request.needs.exactSurvival)
        m_survival.reset();
    if (!request.needs.paths)
        m_paths.reset();
    const int lastMove = request.needs.fractions == Fractions::Asked ? m_scenario.moves : m_lastUnasked;
    if (request.move > lastMove)
        return {request, lastMove};

    const std::size_t budget = request.needs.shareOf(exactBudget);
    m_store.setBudget(budget);
    ExactLayers layers{fetchMove(m_store, m_walk, request.move, progress)};
    if (request.needs.exactSurvival)
        addSurvival(layers, budget, progress);
    if (request.needs.paths)
        addPaths(layers, budget, progress);
    return {request, lastMove, std::move(layers)};
}

void ExactMaker::addSurvival(ExactLayers& layers, std::size_t budget, const Progress& progress)
{
    const int move = layers.layer.move();
    const int limit = exactSurvivalLimit(m_whole);
    if (limit == 0 || move > limit)
        return;
    if (!m_survival) {
        ExactSurvivalPass pass(m_whole);
        LayerStore<ExactSurvivalPass> store(pass, m_scenario.moves, exactBudget);
        m_survival = {std::move(pass), std::move(store)};
    }
    m_survival->store.setBudget(budget);
    m_survival->store.fetch(move, m_survival->walker, progress);
    layers.survival = m_survival->store.find(move);
    layers.survivalBefore = m_survival->store.find(move - 1);
}

void ExactMaker::addPaths(ExactLayers& layers, std::size_t budget, const Progress& progress)
{
    if (!m_paths) {
        ExactWalk walk(m_scenario, ExactWalk::Tally::Paths);
        LayerStore<ExactWalk> store(walk, m_scenario.moves, exactBudget);
        m_paths = {std::move(walk), std::move(store)};
    }
    m_paths->store.setBudget(budget);
    ExactMove paths = fetchMove(m_paths->store, m_paths->walker, layers.layer.move(), progress);
    paths.whole = hasEquallyLikelyPaths(m_scenario)
                      ? layers.whole
                      : paths.totals.onBoard + paths.totals.lost + paths.totals.reached;
    layers.paths = std::move(paths);
}

} // namespace knightfall
