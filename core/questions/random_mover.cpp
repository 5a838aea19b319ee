#include "core/questions/random_mover.h"

#include "core/scenario/starts.h"

#include <algorithm>

namespace knightfall {
namespace {

/// The squares whose moves do not simply lead where the piece's offsets point.
std::set<Square> squaresWithOwnLists(const Scenario& scenario, const Rules& rules, Region region)
{
    const std::vector<Square> irregular = rules.irregularSquares(region);
    std::set<Square> squares(irregular.begin(), irregular.end());
    std::vector<Square> aiming;
    for (const auto& [foot, head] : scenario.jumps) {
        rules.aimingAt(head, aiming);
        std::ranges::copy_if(aiming, std::inserter(squares, squares.end()),
                             [&](Square square) { return rules.fate(square) != Fate::Lost; });
    }
    return squares;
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

RandomMover::RandomMover(const Scenario& scenario, std::uint64_t seed, const std::set<Square>& asked,
                         Region region)
    : m_seed(seed), m_region(region)
{
    const Rules rules(scenario);
    m_lists.push_back(addList(rules.moves()));
    m_places.reserve(region.squares());
    forEachSquare(region,
                  [&](Square square) { m_places.emplace_back(0, rules.fate(square), asked.empty()); });

    std::vector<Rules::Landing> landings;
    std::vector<WeightedMove> moves;
    for (const Square square : squaresWithOwnLists(scenario, rules, region)) {
        rules.destinations(square, landings);
        moves.clear();
        for (const auto& [landing, weight] : landings)
            moves.push_back({landing - square, weight});
        m_places[region.index(square)] = {static_cast<std::uint32_t>(m_lists.size()), rules.fate(square),
                                          asked.empty()};
        m_lists.push_back(addList(moves));
    }
    for (const Square square : asked) {
        if (!region.contains(square))
            continue;
        Place& place = m_places[region.index(square)];
        place = {place.list(), place.fate(), true};
    }

    moves.clear();
    for (const auto& [square, weight] : startsOf(scenario))
        moves.push_back({square - region.origin, weight});
    m_starts = addList(moves);
}

RandomMover::List RandomMover::addList(std::span<const WeightedMove> moves)
{
    List list{static_cast<std::uint32_t>(m_steps.size()), static_cast<std::uint32_t>(moves.size())};
    for (const auto& [offset, weight] : moves) {
        list.total += weight;
        m_steps.push_back(offset.rows * m_region.size.columns + offset.columns);
        m_weightsSoFar.push_back(list.total);
    }
    return list;
}

std::vector<RandomMover::Walker> RandomMover::start(std::int64_t first, std::int64_t end) const
{
    const std::int32_t firstIndex = m_steps[m_starts.first];
    std::vector<Walker> walkers(
        static_cast<std::size_t>(end - first),
        {{m_seed, first}, firstIndex, m_places[static_cast<std::size_t>(firstIndex)]});
    const std::uint64_t seed = m_seed;
    for (Walker& walker : walkers)
        walker.random = {seed, first++};
    if (m_starts.count == 1)
        return walkers;
    const auto weightsSoFar = std::span(m_weightsSoFar).subspan(m_starts.first, m_starts.count);
    for (Walker& walker : walkers) {
        walker.index = m_steps[m_starts.first + choiceAt(walker.random.below(m_starts.total), weightsSoFar)];
        walker.place = m_places[static_cast<std::size_t>(walker.index)];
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
        walker.index += m_steps[first + choice];
        walker.place = m_places[static_cast<std::size_t>(walker.index)];
    }
}

Square RandomMover::squareOf(const Walker& walker) const
{
    return m_region.origin +
           Offset{walker.index / m_region.size.columns, walker.index % m_region.size.columns};
}

} // namespace knightfall
