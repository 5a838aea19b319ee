#include "core/engine/exact_source.h"

#include "core/analysis/exact_limit.h"

namespace knightfall {
namespace {

constexpr std::size_t exactBudget = 32U << 20U;

Scenario withinExactLimit(Scenario scenario, int mostMoves)
{
    scenario.moves = std::min({scenario.moves, mostMoves, exactMoveLimit(scenario)});
    return scenario;
}

} // namespace

ExactSource::ExactSource(const Scenario& scenario, int mostMoves)
    : m_scenario(withinExactLimit(scenario, mostMoves)), m_walk(m_scenario),
      m_store(m_walk, m_scenario.moves, exactBudget)
{
}

ExactReply ExactSource::reply(Request request, const Progress& progress)
{
    if (!request.needs.exactSurvival)
        m_survival.reset();
    if (request.move > m_scenario.moves)
        return {request, m_scenario.moves};

    m_store.fetch(request.move, m_walk, progress);
    const ExactLayer layer = m_store.find(request.move).value();
    const std::optional<ExactLayer> before = m_store.find(request.move - 1);
    const mpz_class lostBefore =
        before ? mpz_class(before->lost() * (layer.denominator() / before->denominator())) : mpz_class();
    ExactLayers layers{layer, before, {layer.onBoard(), layer.lost(), layer.reached(), lostBefore}};
    if (request.needs.exactSurvival)
        addSurvival(layers, progress);
    return {request, m_scenario.moves, std::move(layers)};
}

void ExactSource::addSurvival(ExactLayers& layers, const Progress& progress)
{
    const int move = layers.layer.move();
    const int limit = exactSurvivalLimit(m_scenario);
    if (limit == 0 || move > limit)
        return;
    if (!m_survival) {
        ExactSurvivalPass pass(m_scenario);
        LayerStore<ExactSurvivalPass> store(pass, m_scenario.moves, exactBudget);
        m_survival = Survival{std::move(pass), std::move(store)};
    }
    m_survival->store.fetch(move, m_survival->pass, progress);
    layers.survival = m_survival->store.find(move);
    layers.survivalBefore = m_survival->store.find(move - 1);
}

} // namespace knightfall
