#include "core/long_run/long_run_cache.h"

#include "core/scenario/notation.h"
#include "core/scenario/shared_scenario.h"
#include "core/walk/field_builder.h"

#include <knightfall/long_run.h>

#include <limits>

namespace knightfall {

void validateLongRun(const Scenario& scenario)
{
    validate(scenario);
    if (scenario.endless)
        throw InputError(
            "the endless board has no long run; it answers only questions with a number of moves");
    if (scenario.board.squares() > limits::longRunSquares) {
        throw InputError("board " + toText(scenario.board) + " is too large for the long run; the limit is " +
                         std::to_string(limits::longRunSquares) + " squares (512x512)");
    }
    if (const auto steps = std::ssize(scenario.steps);
        scenario.board.squares() * steps > limits::longRunSquaresTimesSteps) {
        throw InputError("board " + toText(scenario.board) + " is too large for the long run; with " +
                         std::to_string(steps) + " moves to choose from, the limit is " +
                         std::to_string(limits::longRunSquaresTimesSteps / steps) + " squares");
    }
}

bool hasSameValues(LongRunMap map, const Scenario& a, const Scenario& b)
{
    return sameRules(a, b) &&
           (hasSameStarts(a, b) || (isForEveryStart(map) && !startsOnAGoal(a) && !startsOnAGoal(b)));
}

void LongRunCache::setScenario(const Scenario& scenario)
{
    validateLongRun(scenario);
    if (m_layer && !hasSameValues(m_layer->first, m_scenario, scenario))
        m_layer.reset();
    if (!sameRules(m_scenario, scenario)) {
        m_solved = decltype(m_solved)();
        m_rules = Rules(scenario);
    } else if (!hasSameStarts(m_scenario, scenario)) {
        std::get<Solved<Wide>>(m_solved).fromStart.reset();
        std::get<Solved<mpq_class>>(m_solved).fromStart.reset();
    }
    m_scenario = scenario;
}

template <typename Number>
const LongRunFromStart<Number>& LongRunCache::fromStart(TimeShares shares, const Progress& progress,
                                                        const Chain* chain)
{
    auto& solved = std::get<Solved<Number>>(m_solved);
    if (solved.fromStart && (shares == TimeShares::Skip || solved.shares == TimeShares::Include))
        return *solved.fromStart;
    const Chain own = chain != nullptr ? Chain() : Chain::from(m_rules, startsOf(m_scenario), progress);
    auto result = LongRunSolver<Number>(progress).fromStart(chain != nullptr ? *chain : own, m_rules, shares);
    solved.shares = shares;
    return solved.fromStart.emplace(std::move(result));
}

template <typename Number>
SquareValues<Number> LongRunCache::map(LongRunMap which, const Progress& progress)
{
    if (which == LongRunMap::Visits)
        return fromStart<Number>(TimeShares::Skip, progress).visits;
    if (which == LongRunMap::Share)
        return fromStart<Number>(TimeShares::Include, progress).shares;
    auto& maps = std::get<Solved<Number>>(m_solved).forEveryStart;
    if (!maps.contains(which)) {
        const Chain chain = Chain::ofBoard(m_rules, progress);
        const LongRunSolver<Number> solver(progress);
        maps.emplace(which, which == LongRunMap::Lifetime ? solver.lifetimes(chain)
                                                          : solver.reachChances(chain, m_rules));
    }
    SquareValues<Number> values = maps.at(which);
    const auto endsTheWalk = [this](Square square) {
        return !isStart(m_scenario, square) && m_rules.kindOf(square) == SquareKind::Goal;
    };
    std::erase_if(values.finite, [&](const auto& entry) { return endsTheWalk(entry.first); });
    std::erase_if(values.infinite, endsTheWalk);
    forEachSquare(m_scenario.board, [&](Square square) {
        if (which == LongRunMap::Reach && endsTheWalk(square))
            values.finite.emplace_back(square, Number(1.0));
    });
    return values;
}

const LongRunLayer& LongRunCache::layer(LongRunMap which, const Progress& progress)
{
    if (m_layer && m_layer->first == which)
        return m_layer->second;
    const SquareValues<Wide> values = map<Wide>(which, progress);
    std::vector<std::pair<Square, Real>> all;
    all.reserve(values.finite.size() + values.infinite.size());
    for (const auto& [square, value] : values.finite)
        all.emplace_back(square, value.toReal());
    for (const Square square : values.infinite)
        all.emplace_back(square, Real(std::numeric_limits<double>::infinity()));

    LongRunLayer layer{buildField(m_scenario.board, all), {}};
    layer.least = layer.field.peak();
    for (const auto& [square, value] : std::span(all).first(values.finite.size())) {
        if (isStart(m_scenario, square) || m_rules.kindOf(square) != SquareKind::Goal) {
            layer.least = std::min(layer.least, value);
            layer.most = std::max(layer.most, value);
        }
    }
    return m_layer.emplace(which, layer).second;
}

template <typename Number>
std::optional<Number> LongRunCache::solvedValue(LongRunMap which) const
{
    const auto& maps = std::get<Solved<Number>>(m_solved).forEveryStart;
    const std::optional<Square> start = onlyStart(m_scenario);
    if (!maps.contains(which) || !start)
        return std::nullopt;
    const auto& values = maps.at(which).finite;
    const auto found = std::ranges::find(values, *start, &std::pair<Square, Number>::first);
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

template const LongRunFromStart<Wide>& LongRunCache::fromStart(TimeShares, const Progress&, const Chain*);
template const LongRunFromStart<mpq_class>& LongRunCache::fromStart(TimeShares, const Progress&,
                                                                    const Chain*);
template SquareValues<mpq_class> LongRunCache::map(LongRunMap, const Progress&);
template std::optional<Wide> LongRunCache::solvedValue(LongRunMap) const;
template std::optional<mpq_class> LongRunCache::solvedValue(LongRunMap) const;

} // namespace knightfall
