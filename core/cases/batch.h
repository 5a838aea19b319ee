#pragma once

#include "core/numbers/amount.h"

#include <knightfall/progress.h>
#include <knightfall/real.h>
#include <knightfall/scenario.h>

#include <gmpxx.h>

#include <algorithm>
#include <span>
#include <vector>

namespace knightfall {

/// The classic problem: a knight on an n×n board, k moves, and a fall at the edge.
struct Case {
    int side = 0;
    int moves = 0;
    Square start;

    [[nodiscard]] Scenario scenario() const { return {{side, side}, moves, start}; }

    friend bool operator==(const Case&, const Case&) = default;
};

/// A range of cases. The default is LeetCode's.
struct CaseLimits {
    int leastSide = 1;
    int mostSide = 25;
    int mostMoves = 100;
    /// Whether the moves are also at most the side.
    bool hasMovesWithinSide = false;

    [[nodiscard]] bool allows(const Case& tried) const
    {
        const int most = hasMovesWithinSide ? std::min(mostMoves, tried.side) : mostMoves;
        return tried.side >= leastSide && tried.side <= mostSide && tried.moves <= most;
    }
};

/// The chance of being on the board for each case, in order. Cases of one board size share a backward
/// pass where that is less work than a walk for each. Every case must be valid.
[[nodiscard]] std::vector<Real> solveCases(std::span<const Case> cases, const Progress& progress = {});

/// The chance that `solveCases()` has given for `solved`, as an amount for `lineText()`.
[[nodiscard]] Amount amountOf(const Case& solved, Real chance);

/// As `solveCases()`, in reduced fractions. Every case must be within `exactMoveLimit()`.
[[nodiscard]] std::vector<mpq_class> solveCasesExactly(std::span<const Case> cases,
                                                       const Progress& progress = {});

enum class Precision { Decimal, Exact };

/// A positive number, roughly in proportion to the time that the cases take to read, answer and write.
[[nodiscard]] double estimatedWork(std::span<const Case> cases, Precision precision);

} // namespace knightfall
