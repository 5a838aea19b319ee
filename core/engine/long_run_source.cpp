#include "core/engine/long_run_source.h"

#include <knightfall/long_run.h>

namespace knightfall {
namespace {

LongRunLayer layerOf(const SquareValues<Wide>& values, const Scenario& scenario)
{
    LongRunLayer layer{fieldOf(values, scenario.board), {}};
    layer.least = layer.field.peak();
    for (const auto& [square, value] : values.finite) {
        layer.least = std::min(layer.least, value.toReal());
        if (!scenario.goals.contains(square))
            layer.mostOffGoals = std::max(layer.mostOffGoals, value.toReal());
    }
    return layer;
}

/// Whether the answer is the start's value on the map, which saves solving for it.
bool isOnMap(const LongRunNeeds& needs)
{
    return (needs.map == LongRunMap::Lifetime && needs.question == Question{Ask::ExpectedMoves}) ||
           (needs.map == LongRunMap::Reach && needs.question == Question{Ask::EverReached});
}

} // namespace

LongRunParts LongRunParts::givenUp(const std::string& reason) const
{
    LongRunParts parts = *this;
    if (map.isPending())
        parts.map = Outcome<LongRunLayer>::absent(reason);
    if (answer.isPending())
        parts.answer = Outcome<LongRunValue>::absent(reason);
    parts.isFinal = true;
    return parts;
}

template <typename Number>
const Outlook<Number>& LongRunSource::outlookIn(Known<Number>& known, const LongRunSolver<Number>& solver,
                                                const LongRunNeeds& needs, const Progress& progress)
{
    using Shares = typename LongRunSolver<Number>::Shares;
    const bool needsShares =
        needs.map == LongRunMap::Share || (needs.question && needs.question->ask == Ask::Share);
    if (!known.outlook || (needsShares && !known.hasShares)) {
        const Rules rules(*m_scenario);
        known.outlook = solver.outlook(Chain::from(rules, m_scenario->start, progress), rules,
                                       needsShares ? Shares::Include : Shares::Skip);
        known.hasShares = needsShares;
    }
    return *known.outlook;
}

template <typename Number>
const SquareValues<Number>& LongRunSource::mapIn(Known<Number>& known, const LongRunSolver<Number>& solver,
                                                 const LongRunNeeds& needs, const Progress& progress)
{
    const LongRunMap map = needs.map.value();
    if (!isForEveryStart(map)) {
        const Outlook<Number>& outlook = outlookIn(known, solver, needs, progress);
        return map == LongRunMap::Visits ? outlook.visits : outlook.shares;
    }
    if (!known.forEveryStart.contains(map)) {
        const Rules rules(*m_scenario);
        const Chain chain = Chain::ofBoard(rules, progress);
        auto values =
            map == LongRunMap::Lifetime ? solver.lifetimes(chain) : solver.reachChances(chain, rules);
        known.forEveryStart[map] = std::move(values);
    }
    return known.forEveryStart[map];
}

LongRunParts LongRunSource::rounded(const SharedScenario& scenario, const LongRunNeeds& needs,
                                    const Progress& progress)
{
    validateLongRun(*scenario);
    if (!m_scenario || !sameRules(*m_scenario, *scenario)) {
        *this = {};
    } else if (m_scenario->start != scenario->start) {
        m_rounded.outlook.reset();
        m_exact.outlook.reset();
    }
    m_scenario = scenario;

    const LongRunSolver<Wide> solver = roundedSolver(progress);
    LongRunParts parts{needs};
    if (needs.map) {
        if (!m_layer || m_layer->first != *needs.map || !isForEveryStart(*needs.map))
            m_layer.emplace(*needs.map, layerOf(mapIn(m_rounded, solver, needs, progress), *scenario));
        parts.map = m_layer->second;
    }
    if (needs.question) {
        parts.answer = LongRunValue{
            isOnMap(needs) ? parts.map->field.at(scenario->start)
                           : realOf(outlookIn(m_rounded, solver, needs, progress).answer(*needs.question))};
        parts.endsWithoutShare =
            needs.question->ask == Ask::Share &&
            realOf(outlookIn(m_rounded, solver, needs, progress).answer({Ask::Share})).isZero();
    }
    if (needs.goalChances) {
        const Outlook<Wide>& outlook = outlookIn(m_rounded, solver, needs, progress);
        const bool isCertain =
            outlook.arrivals.size() == 1 && outlook.answer({Ask::EverReached}) == Wide(1.0);
        auto goals = std::make_shared<std::map<Square, LongRunValue>>();
        for (const auto& [goal, chance] : outlook.arrivals)
            (*goals)[goal] = {isCertain ? Real(1.0) : std::min(chance.toReal(), Real(1 - 0x1p-53))};
        parts.goals = goals;
    }
    return parts;
}

LongRunParts LongRunSource::withFractions(LongRunParts parts, int mostSquares, const Progress& progress)
{
    parts.isFinal = true;
    const LongRunNeeds& needs = parts.needs;
    const Scenario& scenario = *m_scenario;
    if ((!needs.question && !needs.fractions) ||
        static_cast<int>(Chain::from(Rules(scenario), scenario.start, progress).size()) > mostSquares)
        return parts;

    const LongRunSolver<mpq_class> solver = exactSolver(progress);
    if (needs.question)
        parts.answer = LongRunValue{parts.answer->value,
                                    outlookIn(m_exact, solver, needs, progress).answer(*needs.question)};
    if (needs.fractions && needs.goalChances) {
        auto goals = std::make_shared<std::map<Square, LongRunValue>>(*parts.goals);
        for (const auto& [goal, chance] : outlookIn(m_exact, solver, needs, progress).arrivals)
            (*goals)[goal].exact = chance;
        parts.goals = goals;
    }
    if (needs.fractions && needs.map && (!isForEveryStart(*needs.map) || startsOf(scenario) <= mostSquares)) {
        const auto& values = mapIn(m_exact, solver, needs, progress).finite;
        parts.map = LongRunLayer{parts.map->field, parts.map->least, parts.map->mostOffGoals,
                                 std::make_shared<std::map<Square, mpq_class>>(values.begin(), values.end())};
    }
    return parts;
}

} // namespace knightfall
