#include "core/frames/layer_maker.h"

#include "core/numbers/progress_part.h"
#include "core/scenario/extent.h"

namespace knightfall {
namespace {

constexpr std::size_t megabyte = 1U << 20U;
constexpr std::size_t positionBudget = 380 * megabyte;
// The survival map brings two more arrays of its own, so the two stores together get less.
constexpr std::size_t positionBudgetBesideSurvival = 100 * megabyte;
constexpr std::size_t survivalBudget = 200 * megabyte;

} // namespace

LayerMaker::LayerMaker(SharedScenario scenario, Walk::TinySquares tinySquares)
    : m_scenario(std::move(scenario)), m_rules(std::make_shared<Rules>(*m_scenario)),
      m_region(fittedRegion(*m_scenario)), m_tinySquares(tinySquares), m_history(m_scenario->moves),
      m_surveyor(*m_scenario, 0, tinySquares), m_store(m_surveyor, m_scenario->moves, positionBudget)
{
    if (m_region.size.rows == 1 && m_region.size.columns > 1)
        m_triangle.emplace(*m_scenario, m_region, m_surveyor);
}

void LayerMaker::provideFor(const Needs& needs, const Progress& progress)
{
    if (needs.tinySquares && m_tinySquares != Walk::TinySquares::Kept)
        *this = LayerMaker(m_scenario, Walk::TinySquares::Kept);
    if (!needs.survival)
        m_survival.reset();
    m_store.setBudget(needs.shareOf(needs.survival ? positionBudgetBesideSurvival : positionBudget));
    if (needs.survival && !m_survival) {
        auto earliestEnd = std::make_shared<EarliestEnd>(*m_rules, backwardRegion(*m_scenario), progress);
        SurvivalPass pass(*m_scenario);
        LayerStore<SurvivalPass> store(pass, m_scenario->moves, survivalBudget);
        m_survival = Survival{std::move(pass), std::move(store), std::move(earliestEnd)};
    }
    if (m_survival)
        m_survival->store.setBudget(needs.shareOf(survivalBudget));
}

Layers LayerMaker::layers(const Request& request, const Progress& progress)
{
    provideFor(request.needs, progress);
    if (m_survival)
        m_survival->store.fetch(request.move, m_survival->pass, progress);
    fetchPosition(request.move, progress);
    return gather(request, m_store.find(request.move).value());
}

Layers LayerMaker::layersSoFar(const Request& request, const Progress& progress)
{
    if (!m_survival) {
        const std::optional<Layer> wanted = m_store.find(request.move);
        const bool surveying = m_history.computed() < request.move;
        return gather(request, wanted ? *wanted : (surveying ? m_surveyor : player()).layer());
    }
    // The totals must be those of the move that the backward pass has got to.
    const int move = m_survival->store.find(request.move) ? request.move : m_survival->pass.move();
    fetchPosition(move, progress);
    return gather(request, m_store.find(move).value());
}

void LayerMaker::survey(const Progress& progress)
{
    surveyTo(m_scenario->moves, progress);
}

void LayerMaker::prepareStepBack(const Progress& progress)
{
    m_store.fillTrail(player(), progress);
    if (m_survival)
        m_survival->store.fillTrail(m_survival->pass, progress);
}

void LayerMaker::surveyTo(int move, const Progress& progress)
{
    while (m_history.computed() < move && m_surveyor.step()) {
        m_history.record(m_surveyor.totals());
        if (m_triangle)
            m_triangle->record(m_surveyor);
        m_store.offer(m_surveyor);
        if (m_history.complete()) {
            m_player.reset();
            m_history.cover(m_surveyor.layer());
        }
        tell(progress, static_cast<double>(m_history.computed()) / move);
    }
}

void LayerMaker::fetchPosition(int move, const Progress& progress)
{
    m_store.focus(move);
    if (m_history.computed() < move)
        m_store.offer(m_surveyor);
    surveyTo(move, progress);
    m_store.fetch(move, player(), progress);
}

Layers LayerMaker::gather(const Request& request, const Layer& layer)
{
    const int move = layer.move();
    m_history.cover(layer);
    Layers layers{m_scenario,
                  m_rules,
                  m_region,
                  std::make_shared<History>(m_history),
                  request,
                  layer,
                  m_store.find(move - 1)};
    if (m_survival) {
        const std::optional<SurvivalLayer> now = m_survival->store.find(move);
        const std::optional<SurvivalLayer> before = m_survival->store.find(move - 1);
        layers.survival = {(now ? *now : m_survival->pass.layer()).byStart(),
                           before ? std::optional(before->byStart()) : std::nullopt, m_survival->earliestEnd};
    }
    layers.triangle = m_triangle;
    return layers;
}

Walk& LayerMaker::player()
{
    if (m_history.complete())
        return m_surveyor;
    return m_player ? *m_player : m_player.emplace(*m_scenario, 0, m_tinySquares);
}

} // namespace knightfall
