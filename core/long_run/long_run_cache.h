#pragma once

#include "core/long_run/long_run_solver.h"
#include "core/numbers/amount.h"

#include <knightfall/layer.h>

#include <tuple>

namespace knightfall {

/// The maps with no limit on moves. `isForEveryStart()` tells which do not depend on the start.
enum class LongRunMap { Lifetime, Reach, Visits, Share };

[[nodiscard]] constexpr bool isForEveryStart(LongRunMap map)
{
    return map == LongRunMap::Lifetime || map == LongRunMap::Reach;
}

/// Whether `map` has the same values in both scenarios.
[[nodiscard]] bool hasSameValues(LongRunMap map, const Scenario& a, const Scenario& b);

/// One map of the long run.
struct LongRunLayer {
    Field field;
    /// `least` is the smallest value above 0, or 0 if there is none, and `most` is the largest finite value.
    /// Goals other than the start play no part.
    Real least;
    Real most{};
    /// The finite values above 0, if they are known as fractions.
    std::shared_ptr<const std::map<Square, mpq_class>> exact{};
};

/// Solves the long run of a scenario on demand, and keeps what it has solved. For one thread at a time.
/// `Number` is `Wide` or `mpq_class`.
class LongRunCache {
public:
    /// Forgets only what does not hold for `scenario`. Throws what `validateLongRun()` throws.
    void setScenario(const Scenario& scenario);
    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    [[nodiscard]] const Rules& rules() const { return m_rules; }

    /// A caller that has `Chain::from()` already can pass it as `chain`.
    template <typename Number>
    [[nodiscard]] const LongRunFromStart<Number>& fromStart(TimeShares shares, const Progress& progress,
                                                            const Chain* chain = nullptr);

    /// On the maps for every start, a walk is over on a goal: it has no moves left, and has surely reached
    /// one. Only the scenario's start has the value of a walk that sets out from a goal.
    template <typename Number>
    [[nodiscard]] SquareValues<Number> map(LongRunMap which, const Progress& progress);
    /// The values of `map()` without fractions, ready to be shown.
    [[nodiscard]] const LongRunLayer& layer(LongRunMap which, const Progress& progress);

    /// The start's value on a map for every start. Empty unless there is one start, that map is solved
    /// already, and the value is finite and above 0.
    template <typename Number>
    [[nodiscard]] std::optional<Number> solvedValue(LongRunMap which) const;

private:
    template <typename Number>
    struct Solved {
        /// These maps treat every goal as a start.
        std::map<LongRunMap, SquareValues<Number>> forEveryStart;
        std::optional<LongRunFromStart<Number>> fromStart;
        TimeShares shares = TimeShares::Skip;
    };

    Scenario m_scenario;
    Rules m_rules{m_scenario};
    std::tuple<Solved<Wide>, Solved<mpq_class>> m_solved;
    /// The latest layer, so that a click does not build it again.
    std::optional<std::pair<LongRunMap, LongRunLayer>> m_layer;
};

} // namespace knightfall
