#pragma once

// The long run's questions, as linear equations. It is one method for rounded numbers and for fractions.
//
// What is 0, 1 or infinite is decided on the graph of moves. That keeps those answers exact, and leaves the
// solver only systems that have one solution, all of it above 0.

#include "core/long_run/chain.h"
#include "core/numbers/wide.h"

#include <gmpxx.h>

namespace knightfall {

/// Squares that are not listed have 0.
template <typename Number>
struct SquareValues {
    std::vector<std::pair<Square, Number>> finite;
    std::vector<Square> infinite;
};

/// What becomes of one walk with no limit on its moves.
template <typename Number>
struct Outlook {
    SquareValues<Number> visits;
    /// The chance of ending on each square, on the board or off it.
    std::map<Square, Number> losses;
    std::map<Square, Number> arrivals;
    /// Empty unless they were asked for.
    SquareValues<Number> shares;

    [[nodiscard]] bool canEnd() const { return !losses.empty() || !arrivals.empty(); }
    /// Whether it can go on for ever.
    [[nodiscard]] bool canLast() const { return !visits.infinite.empty(); }
};

/// Whether an outlook has the shares, which can take as long again.
enum class Shares { Skip, Include };

/// `Number` is `Wide` or `mpq_class`.
template <typename Number>
class LongRunSolver {
public:
    /// Solves one side of a chain that can be left from every node.
    using Solve = std::vector<Number> (*)(const Chain&, VectorSide, const std::vector<Weight>& given,
                                          const Progress&);

    LongRunSolver(Solve solve, Progress progress) : m_solve(solve), m_progress(std::move(progress)) {}

    /// These two take `Chain::ofBoard()`, and answer for every start.
    [[nodiscard]] SquareValues<Number> lifetimes(const Chain& chain) const;
    [[nodiscard]] SquareValues<Number> reachChances(const Chain& chain, const Rules& rules) const;

    /// Takes `Chain::from()`.
    [[nodiscard]] Outlook<Number> outlook(const Chain& chain, const Rules& rules, Shares shares) const;

private:
    /// Solves for `nodes` alone, with 0 for every other. None may be a goal.
    [[nodiscard]] std::vector<Number> solveFor(const Chain& chain, const std::vector<Node>& nodes,
                                               VectorSide side, const std::vector<Weight>& given,
                                               const Progress& progress) const;
    /// As `solveFor()` on the backward side, goals included.
    [[nodiscard]] SquareValues<Number> byStart(const Chain& chain, const std::vector<Node>& nodes,
                                               const std::vector<Weight>& given) const;
    /// For a walk from node 0: the visits to each of the `passing` nodes, which it leaves for good, ÷ its
    /// total weight.
    [[nodiscard]] std::vector<Number> flowsThrough(const Chain& chain, std::vector<Node> passing,
                                                   const Progress& progress) const;
    [[nodiscard]] SquareValues<Number> sharesOf(const Chain& chain,
                                                const std::vector<std::vector<Node>>& closedGroups,
                                                const std::vector<Number>& entering) const;

    Solve m_solve;
    Progress m_progress;
};

} // namespace knightfall
