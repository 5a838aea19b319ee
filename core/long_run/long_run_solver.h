#pragma once

// The long run's questions, as linear equations. It is one method for rounded numbers and for fractions.
//
// What is 0, 1 or infinite is decided on the graph of moves. That keeps those answers exact, and leaves the
// solver only systems that have one solution, all of it above 0.

#include "core/long_run/chain.h"
#include "core/numbers/wide.h"

#include <gmpxx.h>
#include <optional>

namespace knightfall {

/// Squares that are not listed have 0.
template <typename Number>
struct SquareValues {
    std::vector<std::pair<Square, Number>> finite;
    std::vector<Square> infinite;
};

/// What becomes of one walk with no limit on its moves.
template <typename Number>
struct LongRunFromStart {
    SquareValues<Number> visits;
    /// The chance of ending on each square, on the board or off it.
    std::map<Square, Number> losses;
    std::map<Square, Number> arrivals;
    /// Each square's share of the time. Empty with `TimeShares::Skip`.
    SquareValues<Number> shares;
    /// The mean moves until the walk is back on its start, if it surely comes back and goes on. Empty with
    /// `TimeShares::Skip`.
    std::optional<Number> returnTime;

    [[nodiscard]] bool canEnd() const { return !losses.empty() || !arrivals.empty(); }
    /// Whether the walk can go on for ever.
    [[nodiscard]] bool canLast() const { return !visits.infinite.empty(); }
};

/// Whether to solve for each square's share of the time too, which can take as long again.
enum class TimeShares { Skip, Include };

/// `Number` is `Wide` or `mpq_class`.
template <typename Number>
class LongRunSolver {
public:
    explicit LongRunSolver(Progress progress) : m_progress(std::move(progress)) {}

    /// The expected moves, and the chances of a goal, from every start. `chain` is `Chain::ofBoard()`.
    [[nodiscard]] SquareValues<Number> lifetimes(const Chain& chain) const;
    [[nodiscard]] SquareValues<Number> reachChances(const Chain& chain, const Rules& rules) const;

    /// What becomes of the walk from the starts. `chain` is `Chain::from()`.
    [[nodiscard]] LongRunFromStart<Number> fromStart(const Chain& chain, const Rules& rules,
                                                     TimeShares shares) const;

private:
    /// Solves for `nodes` alone, with 0 for every other. None may be a goal.
    [[nodiscard]] std::vector<Number> solveFor(const Chain& chain, const std::vector<Node>& nodes,
                                               ChainDirection direction, const std::vector<Weight>& given,
                                               const Progress& progress) const;
    /// Solves backwards as `solveFor()` does, but `nodes` may include goals.
    [[nodiscard]] SquareValues<Number> byStart(const Chain& chain, const std::vector<Node>& nodes,
                                               const std::vector<Weight>& given) const;
    /// Each node's flow: its visits ÷ its total weight, for a walk from the starts. `passing` are the nodes
    /// that every walk leaves for good.
    [[nodiscard]] std::vector<Number> flowsThrough(const Chain& chain, std::vector<Node> passing,
                                                   const Progress& progress) const;
    void addShares(LongRunFromStart<Number>& solved, const Chain& chain,
                   const std::vector<std::vector<Node>>& closedGroups, const std::vector<Number>& entering,
                   const Progress& progress) const;

    Progress m_progress;
};

} // namespace knightfall
