#include "core/questions/random_mover.h"

namespace knightfall {
namespace {

using Choices = std::vector<RandomMover::Choice>;

/// The piece's leaps. A slider has none.
Choices leapsIn(const StepPlan& plan)
{
    Choices leaps;
    for (const Cell distance : plan.phase(0).distances)
        leaps.push_back({distance, plan.weights[leaps.size()]});
    return leaps;
}

/// The cells from which a move is not simply one of the piece's leaps.
std::map<Cell, Choices> ownChoicesIn(const StepPlan& plan)
{
    const StepPlan::Phase& phase = plan.phase(0);
    std::map<Cell, Choices> own;
    for (const auto& [first, step, length] : plan.lines) {
        for (int from = 0; from < length; ++from) {
            Choices& choices = own[first + from * step];
            for (int to = 0; to < length; ++to) {
                if (to != from)
                    choices.push_back({(to - from) * step});
            }
        }
    }

    std::map<Cell, Cell> heads;
    const Choices leaps = leapsIn(plan);
    for (const auto& [foot, head] : phase.jumps) {
        heads[foot] = head.value();
        for (const RandomMover::Choice& leap : leaps)
            own.try_emplace(foot - leap.distance, leaps);
    }
    for (auto& [cell, choices] : own) {
        for (RandomMover::Choice& choice : choices) {
            if (const auto jump = heads.find(cell + choice.distance); jump != heads.end())
                choice.distance = jump->second - cell;
        }
    }

    // A detour's targets lie beyond any jump already.
    for (const StepPlan::Detour& detour : phase.detours) {
        Choices& choices = own[detour.cell] = {};
        for (const StepPlan::Target& target : phase.targetsOf(detour))
            choices.push_back({target.cell - detour.cell, target.weight});
    }
    return own;
}

/// The first choice whose weight, with those before it, is above `drawn`.
std::size_t choiceAt(Weight drawn, std::span<const Weight> weightsSoFar)
{
    // Each half is chosen by arithmetic. The processor could not foresee the branches of `upper_bound`.
    std::size_t first = 0;
    for (std::size_t count = weightsSoFar.size(); count > 1; count -= count / 2)
        first += count / 2 * static_cast<std::size_t>(weightsSoFar[first + count / 2 - 1] <= drawn);
    return first;
}

} // namespace

// A backward plan has each square's destinations, and one phase for all squares.
RandomMover::RandomMover(const Scenario& scenario, std::uint64_t seed, const std::set<Square>& asked,
                         Region region)
    : RandomMover(StepPlan(scenario, region, Direction::Backward), startsOf(scenario), seed, asked)
{
}

RandomMover::RandomMover(const StepPlan& plan, const Starts& starts, std::uint64_t seed,
                         const std::set<Square>& asked)
    : m_seed(seed), m_layout(plan.layout),
      m_places(static_cast<std::size_t>(plan.layout.size()), {0, Fate::Continues, asked.empty()})
{
    const auto placeAt = [this](Cell cell) -> Place& { return m_places[static_cast<std::size_t>(cell)]; };
    const StepPlan::Phase& phase = plan.phase(0);
    for (std::size_t sink = 0; sink < phase.sinks.size(); ++sink)
        placeAt(phase.sinks[sink]) = {0, sink < phase.firstGoal ? Fate::Lost : Fate::Reached, asked.empty()};

    m_lists.push_back(addList(leapsIn(plan)));
    for (const auto& [cell, choices] : ownChoicesIn(plan)) {
        placeAt(cell) = {static_cast<std::uint32_t>(m_lists.size()), placeAt(cell).fate(), asked.empty()};
        m_lists.push_back(addList(choices));
    }
    for (const Square square : asked) {
        if (!m_layout.covers(square))
            continue;
        Place& place = placeAt(m_layout.cell(square));
        place = {place.list(), place.fate(), true};
    }

    Choices firstCells;
    for (const auto& [square, weight] : starts)
        firstCells.push_back({m_layout.cell(square), weight});
    m_starts = addList(firstCells);
}

RandomMover::List RandomMover::addList(std::span<const Choice> choices)
{
    List list{static_cast<std::uint32_t>(m_distances.size()), static_cast<std::uint32_t>(choices.size())};
    for (const auto& [distance, weight] : choices) {
        list.total += weight;
        m_distances.push_back(static_cast<std::int32_t>(distance));
        m_weightsSoFar.push_back(list.total);
    }
    return list;
}

std::vector<RandomMover::Walker> RandomMover::start(std::int64_t first, std::int64_t end) const
{
    const std::int32_t firstCell = m_distances[m_starts.first];
    std::vector<Walker> walkers(static_cast<std::size_t>(end - first),
                                {{m_seed, first}, firstCell, m_places[static_cast<std::size_t>(firstCell)]});
    const std::uint64_t seed = m_seed;
    for (Walker& walker : walkers)
        walker.random = {seed, first++};
    if (m_starts.count == 1)
        return walkers;
    const auto weightsSoFar = std::span(m_weightsSoFar).subspan(m_starts.first, m_starts.count);
    for (Walker& walker : walkers) {
        walker.cell =
            m_distances[m_starts.first + choiceAt(walker.random.below(m_starts.total), weightsSoFar)];
        walker.place = m_places[static_cast<std::size_t>(walker.cell)];
    }
    return walkers;
}

void RandomMover::move(std::span<Walker> walkers) const
{
    for (Walker& walker : walkers) {
        const auto [first, count, total] = m_lists[walker.place.list()];
        const Weight drawn = walker.random.below(total);
        const bool areEqual = total == count;
        const std::size_t choice = areEqual
                                       ? static_cast<std::size_t>(drawn)
                                       : choiceAt(drawn, std::span(m_weightsSoFar).subspan(first, count));
        walker.cell += m_distances[first + choice];
        walker.place = m_places[static_cast<std::size_t>(walker.cell)];
    }
}

} // namespace knightfall
