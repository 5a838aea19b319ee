#pragma once

#include "core/model/rules.h"

#include <knightfall/progress.h>

#include <Eigen/SparseCore>

namespace knightfall {

/// The moves among some squares, as a matrix.
///
/// With A counting the moves between squares and D each square's number of choices, a move is D⁻¹A. Moves
/// are mutual, so A is symmetric, and both questions below go to methods for symmetric matrices. These
/// need no more memory than A, and unlike power iteration they do not oscillate on a bipartite graph.
class Chain {
public:
    /// `squares` must hold every square that continues a walk and can be reached from one of them.
    Chain(const Rules& rules, const std::vector<Square>& squares);

    /// The mean number of moves until the walk ends, in the order of the squares. A walk must be able to end
    /// from every one of them, or the equations have no solution.
    [[nodiscard]] Eigen::VectorXd expectedMoves(const Progress& progress) const;

    /// The largest eigenvalue of a move.
    [[nodiscard]] double decayRate(const Progress& progress) const;

private:
    using Matrix = Eigen::SparseMatrix<double, Eigen::RowMajor>;

    [[nodiscard]] Eigen::VectorXd residual(const Eigen::VectorXd& moves) const;

    Matrix m_links;
    Eigen::VectorXd m_choices;
};

} // namespace knightfall
