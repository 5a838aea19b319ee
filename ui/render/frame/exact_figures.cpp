#include "ui/render/frame/exact_figures.h"

namespace knightfall {
namespace {

constexpr std::size_t exactBudget = 32U << 20U;

Scenario withinExactLimit(Scenario scenario)
{
    scenario.moves = std::min(scenario.moves, exactMoveLimit(scenario));
    return scenario;
}

} // namespace

ExactSource::ExactSource(Scenario scenario)
    : m_scenario(withinExactLimit(std::move(scenario))), m_walk(m_scenario),
      m_store(m_walk, m_scenario.moves, exactBudget)
{
}

std::shared_ptr<const ExactFigures> ExactSource::figures(int move, const std::function<bool()>& goOn)
{
    m_store.focus(move);
    const std::optional<ExactLayer> layer = m_store.fetch(m_walk, goOn) ? m_store.find(move) : std::nullopt;
    if (!layer)
        return nullptr;
    const mpz_class count = m_scenario.goals.empty() ? layer->onBoard() : layer->reached();
    ExactFigures figures{
        *layer, m_store.find(move - 1), QString::fromStdString(layer->fraction(count).get_str()), {}, {}};
    if (m_scenario.edge != EdgeRule::Legal) {
        figures.paths = QString::fromStdString(count.get_str());
        figures.allPaths = QString::fromStdString(layer->denominator().get_str());
    }
    return std::make_shared<const ExactFigures>(std::move(figures));
}

} // namespace knightfall
