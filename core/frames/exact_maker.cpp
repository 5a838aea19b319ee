#include "core/frames/exact_maker.h"

#include "core/walk/exact_limit.h"

namespace knightfall {
namespace {

constexpr std::size_t exactBudget = 32U << 20U;

Scenario shortenedTo(int lastMove, Scenario scenario)
{
    scenario.moves = std::min(scenario.moves, lastMove);
    return scenario;
}

} // namespace

void ExactMaker::provideFor(const ExactNeeds& needs)
{
    if (m_needs == needs)
        return;
    m_wholeNumbers.reset();
    m_residues.reset();
    m_survival.reset();
    m_lastWholeMove = lastExactMove(*m_scenario, needs.fractions);
    m_lastMove = needs.modulus ? lastPicturedResidueMove(*m_scenario) : m_lastWholeMove;
    m_needs = needs;
}

ExactReply ExactMaker::reply(const Request& request, const Progress& progress)
{
    const int move = request.move;
    const ExactNeeds& needs = request.needs.exact;
    provideFor(needs);
    if (move > m_lastMove)
        return {.request = request, .lastMove = m_lastMove};

    const std::size_t budget = request.needs.budgetOutOf(exactBudget);
    const bool isWhole = move <= m_lastWholeMove;
    const std::optional<std::int64_t> modulus = isWhole ? std::nullopt : needs.modulus;
    std::optional<SeekableWalk<ExactWalk>>& walk = isWhole ? m_wholeNumbers : m_residues;
    if (!walk) {
        const Scenario shortened = shortenedTo(isWhole ? m_lastWholeMove : m_lastMove, *m_scenario);
        walk.emplace(ExactWalk(shortened, needs.tally, modulus.value_or(0)), shortened.moves, budget);
    }
    walk->setBudget(budget);
    const ExactLayer layer = walk->fetch(move, progress);
    ExactLayers layers{ExactMove::of(layer, walk->find(move - 1))};
    layers.modulus = modulus;

    if (needs.survival && isWhole && std::max(move, 1) <= exactSurvivalLimit(*m_scenario)) {
        if (!m_survival)
            m_survival.emplace(ExactSurvivalPass(*m_scenario, needs.tally),
                               std::min(m_scenario->moves, m_lastWholeMove), budget);
        m_survival->setBudget(budget);
        layers.survival = m_survival->fetch(move, progress);
        layers.survivalBefore = m_survival->find(move - 1);
    }
    return {.request = request, .lastMove = m_lastMove, .layers = std::move(layers)};
}

} // namespace knightfall
