#include "ui/render/frame/frame_source.h"

namespace knightfall {
namespace {

constexpr std::size_t megabyte = 1U << 20U;
constexpr std::size_t positionBudget = 380 * megabyte;
// The survival map brings two more arrays of its own, so the two stores together get less.
constexpr std::size_t positionBudgetBesideSurvival = 100 * megabyte;
constexpr std::size_t survivalBudget = 200 * megabyte;

} // namespace

FrameSource::FrameSource(const Scenario& scenario)
    : m_scenario(std::make_shared<Scenario>(scenario)), m_rules(std::make_shared<Rules>(scenario)),
      m_history(scenario.moves), m_surveyor(scenario), m_store(m_surveyor, scenario.moves, positionBudget)
{
}

Frame FrameSource::frame(int move, Map map, const GoOn& goOn)
{
    if (map == Map::Survival)
        return survivalFrame(move, goOn);
    if (m_survival) {
        m_survival.reset();
        m_store.setBudget(positionBudget);
    }
    Frame frame = positionFrame(move, goOn);
    frame.map = map;
    if (map == Map::Position)
        frame.field = frame.layer.onBoard();
    return frame;
}

bool FrameSource::survey(const GoOn& goOn)
{
    return surveyTo(m_scenario->moves, goOn);
}

void FrameSource::prepare(const GoOn& goOn)
{
    m_store.prepare(player(), goOn);
    if (m_survival)
        m_survival->store.prepare(m_survival->pass, goOn);
}

bool FrameSource::surveyTo(int move, const GoOn& goOn)
{
    while (m_history.computed() < move && m_surveyor.step()) {
        m_history.record(m_surveyor.totals());
        m_store.offer(m_surveyor);
        if (m_history.complete()) {
            m_player.reset();
            m_history.cover(m_surveyor.layer());
        }
        if (!goOn())
            break;
    }
    return m_history.computed() >= move;
}

Frame FrameSource::positionFrame(int move, const GoOn& goOn)
{
    m_store.focus(move);
    if (m_history.computed() < move)
        m_store.offer(m_surveyor);
    const bool surveyed = surveyTo(move, goOn);
    if (surveyed)
        m_store.fetch(player(), goOn);
    const std::optional<Layer> wanted = m_store.find(move);
    const Layer layer = wanted ? *wanted : (surveyed ? player() : m_surveyor).layer();
    m_history.cover(layer);
    return {m_scenario, m_rules, std::make_shared<History>(m_history), layer, m_store.find(layer.move() - 1)};
}

Frame FrameSource::survivalFrame(int move, const GoOn& goOn)
{
    if (!m_survival) {
        m_store.setBudget(positionBudgetBesideSurvival);
        auto earliestEnd = std::make_shared<EarliestEnd>(*m_rules, [&](double) { goOn(); });
        SurvivalPass pass(*m_scenario);
        LayerStore<SurvivalPass> store(pass, m_scenario->moves, survivalBudget);
        m_survival = Survival{std::move(pass), std::move(store), std::move(earliestEnd)};
    }
    auto& [pass, store, earliestEnd] = *m_survival;
    store.focus(move);
    store.fetch(pass, goOn);
    const std::optional<SurvivalLayer> wanted = store.find(move);
    const SurvivalLayer layer = wanted ? *wanted : pass.layer();

    // The totals must be those of the same move, so this part may be cancelled but not cut short.
    Frame frame = positionFrame(layer.move(), [&] {
        goOn();
        return true;
    });
    frame.map = Map::Survival;
    frame.field = layer.byStart();
    frame.earliestEnd = earliestEnd;
    if (const auto before = store.find(layer.move() - 1))
        frame.survivalBefore = before->byStart();
    return frame;
}

Walk& FrameSource::player()
{
    if (m_history.complete())
        return m_surveyor;
    return m_player ? *m_player : m_player.emplace(*m_scenario);
}

} // namespace knightfall
