#include "core/long_run/long_run_cache.h"

#include "core/long_run/solver/exact_solver.h"
#include "core/long_run/solver/solvers.h"
#include "core/walk/field_builder.h"

#include <limits>

namespace knightfall {
namespace {

template <typename Number>
LongRunSolver<Number> solverOf(const Progress& progress)
{
    if constexpr (std::is_same_v<Number, Wide>)
        return {solveChain, progress};
    else
        return {solveChainExactly, progress};
}

} // namespace

template <typename Number>
const Outlook<Number>& LongRunCache<Number>::outlook(const Rules& rules, Square start, Shares shares,
                                                     const Progress& progress)
{
    if (m_outlook && (shares == Shares::Skip || m_shares == Shares::Include))
        return *m_outlook;
    return solveOutlook(Chain::from(rules, start, progress), rules, shares, progress);
}

template <typename Number>
const Outlook<Number>& LongRunCache<Number>::solveOutlook(const Chain& chain, const Rules& rules,
                                                          Shares shares, const Progress& progress)
{
    const Outlook<Number>& solved =
        m_outlook.emplace(solverOf<Number>(progress).outlook(chain, rules, shares));
    m_shares = shares;
    return solved;
}

template <typename Number>
SquareValues<Number> LongRunCache<Number>::map(LongRunMap which, const Rules& rules, Square start,
                                               const Progress& progress)
{
    if (which == LongRunMap::Visits)
        return outlook(rules, start, Shares::Skip, progress).visits;
    if (which == LongRunMap::Share)
        return outlook(rules, start, Shares::Include, progress).shares;
    if (!m_forEveryStart.contains(which)) {
        const Chain chain = Chain::ofBoard(rules, progress);
        const LongRunSolver<Number> solver = solverOf<Number>(progress);
        m_forEveryStart.emplace(which, which == LongRunMap::Lifetime ? solver.lifetimes(chain)
                                                                     : solver.reachChances(chain, rules));
    }
    SquareValues<Number> values = m_forEveryStart.at(which);
    const auto isOver = [&](Square square) {
        return square != start && rules.kindOf(square) == SquareKind::Goal;
    };
    std::erase_if(values.finite, [&](const auto& entry) { return isOver(entry.first); });
    std::erase_if(values.infinite, isOver);
    forEachSquare(rules.board(), [&](Square square) {
        if (which == LongRunMap::Reach && isOver(square))
            values.finite.emplace_back(square, Number(1.0));
    });
    return values;
}

template <typename Number>
std::optional<Number> LongRunCache<Number>::solvedValue(LongRunMap which, Square start) const
{
    if (!m_forEveryStart.contains(which))
        return std::nullopt;
    const auto& values = m_forEveryStart.at(which).finite;
    const auto found = std::ranges::find(values, start, &std::pair<Square, Number>::first);
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

template class LongRunCache<Wide>;
template class LongRunCache<mpq_class>;

Field fieldOf(const SquareValues<Wide>& values, Board board)
{
    std::vector<std::pair<Square, Real>> all;
    all.reserve(values.finite.size() + values.infinite.size());
    for (const auto& [square, value] : values.finite)
        all.emplace_back(square, value.toReal());
    for (const Square square : values.infinite)
        all.emplace_back(square, Real(std::numeric_limits<double>::infinity()));
    return buildField(board, all);
}

} // namespace knightfall
