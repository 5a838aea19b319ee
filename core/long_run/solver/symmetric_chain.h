#pragma once

#include "core/long_run/solver/elimination_plan.h"

#include <Eigen/SparseCore>

#include <optional>

namespace knightfall {

/// A mutual chain as a symmetric matrix, for methods that need no more memory than the matrix itself.
/// They win where leaps are long, since the factors are then large and the chain is quickly crossed.
class SymmetricChain {
public:
    /// Whether the chain is mutual, and these methods should be quicker than factorising it by `plan`.
    [[nodiscard]] static bool suits(const Chain& chain, const EliminationPlan& plan);

    /// `chain` must be mutual.
    explicit SymmetricChain(const Chain& chain);

    /// Solves by conjugate gradients, which serves both directions. Empty if some part of the solution is too
    /// small for that method.
    [[nodiscard]] std::optional<Eigen::VectorXd> solve(const std::vector<Weight>& given,
                                                       const Progress& progress) const;

    /// The largest eigenvalue of a move, by Lanczos's method.
    [[nodiscard]] double decayRate(const Progress& progress) const;

private:
    using Matrix = Eigen::SparseMatrix<double, Eigen::RowMajor>;

    [[nodiscard]] Eigen::VectorXd residual(const Eigen::VectorXd& given,
                                           const Eigen::VectorXd& solution) const;

    Matrix m_links;
    Eigen::VectorXd m_totals;
    Eigen::VectorXd m_exits;
};

} // namespace knightfall
