#include "core/frames/long_run_parts.h"

#include "core/walk/exact_limit.h"

#include <knightfall/long_run.h>

namespace knightfall {
namespace {

LongRunLayer layerOf(const SquareValues<Wide>& values, const Rules& rules, Square start)
{
    LongRunLayer layer{fieldOf(values, rules.board()), {}};
    layer.least = layer.field.peak();
    for (const auto& [square, value] : values.finite) {
        if (square != start && rules.kindOf(square) == SquareKind::Goal)
            continue;
        layer.least = std::min(layer.least, value.toReal());
        layer.most = std::max(layer.most, value.toReal());
    }
    return layer;
}

} // namespace

bool hasSameValues(LongRunMap map, const Scenario& a, const Scenario& b)
{
    if (!sameRules(a, b))
        return false;
    if (a.start == b.start)
        return true;
    const Rules rules(a);
    return isForEveryStart(map) && rules.kindOf(a.start) != SquareKind::Goal &&
           rules.kindOf(b.start) != SquareKind::Goal;
}

LongRunParts LongRunParts::givenUp(const std::string& reason) const
{
    LongRunParts parts = *this;
    if (map.isPending())
        parts.map = Outcome<LongRunLayer>::absent(reason);
    if (answer.isPending())
        parts.answer = Outcome<Answer>::absent(reason);
    parts.isFinal = true;
    return parts;
}

LongRunParts LongRunSource::rounded(const SharedScenario& scenario, const LongRunNeeds& needs,
                                    const Progress& progress)
{
    validateLongRun(*scenario);
    if (!m_scenario || !sameRules(*m_scenario, *scenario)) {
        *this = {};
    } else if (m_scenario->start != scenario->start) {
        m_rounded.forgetStart();
        m_exact.forgetStart();
        if (m_layer && !hasSameValues(m_layer->first, *m_scenario, *scenario))
            m_layer.reset();
    }
    m_scenario = scenario;

    LongRunParts parts{needs};
    if (needs.map) {
        if (!m_layer || m_layer->first != *needs.map) {
            const Rules rules(*scenario);
            m_layer.emplace(*needs.map, layerOf(m_rounded.map(*needs.map, rules, scenario->start, progress),
                                                rules, scenario->start));
        }
        parts.map = m_layer->second;
    }
    addAnswers(parts, false, progress);
    return parts;
}

LongRunParts LongRunSource::withFractions(LongRunParts parts, const Progress& progress)
{
    parts.isFinal = true;
    const LongRunNeeds needs = parts.needs;
    const Scenario& scenario = *m_scenario;
    const Rules rules(scenario);
    const bool areAsked = needs.fractions == Fractions::Asked;
    if ((!needs.question && !areAsked) ||
        !isSolvedExactly(Chain::from(rules, scenario.start, progress), needs.fractions))
        return parts;

    if (areAsked && needs.map &&
        (!isForEveryStart(*needs.map) || startsOf(scenario) <= limits::exactLongRunSquares)) {
        const auto values = m_exact.map(*needs.map, rules, scenario.start, progress).finite;
        LongRunLayer layer = *parts.map;
        layer.exact = std::make_shared<std::map<Square, mpq_class>>(values.begin(), values.end());
        parts.map = layer;
    }
    addAnswers(parts, true, progress);
    return parts;
}

void LongRunSource::addAnswers(LongRunParts& parts, bool withFractions, const Progress& progress)
{
    const LongRunNeeds& needs = parts.needs;
    const Rules rules(*m_scenario);
    const AnswerInputs inputs{.scenario = *m_scenario,
                              .rules = rules,
                              .longRun = &m_rounded,
                              .exactLongRun = withFractions ? &m_exact : nullptr,
                              .progress = progress};
    if (needs.question)
        parts.answer = answerFrom(*needs.question, inputs);
    if (!needs.goalChances || (withFractions && needs.fractions == Fractions::Unasked))
        return;
    auto goals = std::make_shared<std::map<Square, Amount>>();
    for (const Square goal : m_scenario->goals)
        (*goals)[goal] = answerFrom({Ask::EverReached, {goal}}, inputs).amount;
    parts.goals = goals;
}

} // namespace knightfall
