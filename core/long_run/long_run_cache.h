#pragma once

#include "core/long_run/long_run_solver.h"
#include "core/numbers/amount.h"

#include <knightfall/layer.h>

namespace knightfall {

/// The maps with no limit on moves. The first two are for every start, and the others for the scenario's own.
enum class LongRunMap { Lifetime, Reach, Visits, Share };

[[nodiscard]] constexpr bool isForEveryStart(LongRunMap map)
{
    return map <= LongRunMap::Reach;
}

/// Solves the long run on demand, and keeps what it has solved. `Number` is `Wide` or `mpq_class`.
///
/// Every call must have the same rules, and until `forgetStart()`, the same start. Their scenario must have
/// passed `validateLongRun()`.
template <typename Number>
class LongRunCache {
public:
    [[nodiscard]] const Outlook<Number>& outlook(const Rules& rules, Square start, Shares shares,
                                                 const Progress& progress);
    /// Solves for `outlook()`, for a caller that has `Chain::from()` already.
    const Outlook<Number>& solveOutlook(const Chain& chain, const Rules& rules, Shares shares,
                                        const Progress& progress);

    /// On the maps for every start, a walk is over on a goal: it has no moves left, and has surely reached
    /// one. Only `start` has the value of a walk that sets out from a goal.
    [[nodiscard]] SquareValues<Number> map(LongRunMap which, const Rules& rules, Square start,
                                           const Progress& progress);

    /// The value of `start` on a map for every start, if that is solved already, and the value is finite and
    /// above 0.
    [[nodiscard]] std::optional<Number> solvedValue(LongRunMap which, Square start) const;

    void forgetStart() { m_outlook.reset(); }

private:
    /// With every goal as a start.
    std::map<LongRunMap, SquareValues<Number>> m_forEveryStart;
    std::optional<Outlook<Number>> m_outlook;
    Shares m_shares = Shares::Skip;
};

[[nodiscard]] Field fieldOf(const SquareValues<Wide>& values, Board board);

} // namespace knightfall
