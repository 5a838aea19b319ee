#include "core/frames/layer_maker.h"

#include "core/numbers/progress_part.h"
#include "core/scenario/extent.h"

namespace knightfall {
namespace {

constexpr std::size_t megabyte = 1U << 20U;
constexpr std::size_t positionBudget = 380 * megabyte;
// The survival map brings two more arrays of its own, so the two walks together get less.
constexpr std::size_t positionBudgetBesideSurvival = 100 * megabyte;
constexpr std::size_t survivalBudget = 200 * megabyte;

} // namespace

LayerMaker::LayerMaker(SharedScenario scenario, Walk::TinySquares tinySquares)
    : m_scenario(std::move(scenario)), m_rules(std::make_shared<Rules>(*m_scenario)),
      m_region(fittedRegion(*m_scenario)), m_tinySquares(tinySquares), m_history(m_scenario->moves),
      m_surveyor(std::make_unique<Walk>(*m_scenario, 0, tinySquares)),
      m_positions(Walk(*m_scenario, 0, tinySquares), m_scenario->moves, positionBudget)
{
    if (m_region.size.rows == 1 && m_region.size.columns > 1)
        m_triangle.emplace(*m_scenario, m_region, *m_surveyor);
}

void LayerMaker::provideFor(const Needs& needs, const Progress& progress)
{
    if (needs.tinySquares && m_tinySquares != Walk::TinySquares::Kept)
        *this = LayerMaker(m_scenario, Walk::TinySquares::Kept);
    if (needs.watched != m_watched) {
        if (m_history.computed() > 0)
            *this = LayerMaker(m_scenario, m_tinySquares);
        m_watched = needs.watched;
        Starts watchedStarts = startsOf(*m_scenario);
        const auto all = static_cast<double>(totalWeight(watchedStarts));
        std::erase_if(watchedStarts, [this](const auto& start) { return !m_watched.contains(start.first); });
        m_history = History(m_scenario->moves, Real(static_cast<double>(totalWeight(watchedStarts)) / all));
    }
    m_positions.setBudget(needs.budgetOutOf(needs.survival ? positionBudgetBesideSurvival : positionBudget));
    if (!needs.survival) {
        m_survival.reset();
        m_earliestEnd.reset();
        return;
    }
    if (!m_survival) {
        m_earliestEnd = std::make_shared<EarliestEnd>(*m_rules, backwardRegion(*m_scenario), progress);
        m_survival.emplace(SurvivalPass(*m_scenario), m_scenario->moves, survivalBudget);
    }
    m_survival->setBudget(needs.budgetOutOf(survivalBudget));
}

Layers LayerMaker::layers(const Request& request, const Progress& progress)
{
    provideFor(request.needs, progress);
    if (m_survival)
        m_survival->fetch(request.move, progress);
    return gather(request, fetchPosition(request.move, progress));
}

Layers LayerMaker::layersSoFar(const Request& request, const Progress& progress)
{
    // The totals must be those of the move that the backward pass has got to.
    if (m_survival)
        return gather(request, fetchPosition(m_survival->soFar(request.move).move(), progress));
    const bool isSurveying = m_surveyor && m_history.computed() < request.move;
    return gather(request, isSurveying ? m_surveyor->layer() : m_positions.soFar(request.move));
}

void LayerMaker::prepareStepBack(const Progress& progress)
{
    m_positions.fillTrail(progress);
    if (m_survival)
        m_survival->fillTrail(progress);
}

void LayerMaker::surveyTo(int move, const Progress& progress)
{
    while (m_surveyor && m_history.computed() < move && m_surveyor->step()) {
        Real watched;
        for (const Square square : m_watched)
            watched = watched + m_surveyor->at(square);
        m_history.record(m_surveyor->totals(), watched);
        if (m_triangle)
            m_triangle->record(*m_surveyor);
        m_positions.offer(*m_surveyor);
        if (m_history.complete()) {
            const Layer last = m_surveyor->layer();
            m_history.cover(last, pilesOf(last, m_region.size, gutterOf(*m_scenario)));
            m_surveyor.reset();
        }
        tell(progress, static_cast<double>(m_history.computed()) / move);
    }
}

Layer LayerMaker::fetchPosition(int move, const Progress& progress)
{
    m_positions.focus(move);
    if (m_surveyor && m_history.computed() < move)
        m_positions.offer(*m_surveyor);
    surveyTo(move, progress);
    return m_positions.fetch(move, progress);
}

Layers LayerMaker::gather(const Request& request, const Layer& layer)
{
    const int move = layer.move();
    const auto piles =
        std::make_shared<std::vector<Pile>>(pilesOf(layer, m_region.size, gutterOf(*m_scenario)));
    m_history.cover(layer, *piles);
    Layers layers{.scenario = m_scenario,
                  .rules = m_rules,
                  .region = m_region,
                  .history = std::make_shared<History>(m_history),
                  .request = request,
                  .layer = layer,
                  .before = m_positions.find(move - 1),
                  .piles = piles,
                  .triangle = m_triangle};
    if (m_survival) {
        const std::optional<SurvivalLayer> before = m_survival->find(move - 1);
        layers.survival = {.now = m_survival->soFar(move).byStart(),
                           .before = before ? std::optional(before->byStart()) : std::nullopt,
                           .earliestEnd = m_earliestEnd};
    }
    return layers;
}

} // namespace knightfall
