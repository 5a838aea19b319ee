#pragma once

#include <knightfall/progress.h>
#include <knightfall/real.h>
#include <knightfall/scenario.h>

#include <gmpxx.h>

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

/// The chance of being on the board for each case, in order. All the cases of one board size share one
/// backward pass. Every case must be valid.
[[nodiscard]] std::vector<Real> solveCases(std::span<const Case> cases, const Progress& progress = {});

/// The same as reduced fractions. Every case must be within `exactMoveLimit()`.
[[nodiscard]] std::vector<mpq_class> solveCasesExactly(std::span<const Case> cases,
                                                       const Progress& progress = {});

} // namespace knightfall
