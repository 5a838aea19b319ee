#include "core/analysis/chain.h"

#include <Eigen/Eigenvalues>
#include <Eigen/IterativeLinearSolvers>

#include <utility>

namespace knightfall {
namespace {

using Vector = Eigen::VectorXd;

/// Eigen's solver has no callback, but it does ask its preconditioner once in every iteration.
class ReportingPreconditioner : public Eigen::DiagonalPreconditioner<double> {
public:
    [[nodiscard]] Eigen::VectorXd solve(const Eigen::VectorXd& residual) const
    {
        if (report)
            report(residual.norm());
        return m_invdiag.cwiseProduct(residual);
    }

    std::function<void(double residual)> report;
};

double largestEigenvalue(const std::vector<double>& diagonal, const std::vector<double>& offDiagonal)
{
    const Eigen::Index size = std::ssize(diagonal);
    Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver;
    solver.computeFromTridiagonal(Vector::Map(diagonal.data(), size),
                                  Vector::Map(offDiagonal.data(), size - 1), Eigen::EigenvaluesOnly);
    return solver.eigenvalues().maxCoeff();
}

} // namespace

Chain::Chain(const Rules& rules, const std::vector<Square>& squares)
    : m_links(std::ssize(squares), std::ssize(squares)), m_choices(std::ssize(squares))
{
    std::vector<int> numbers(static_cast<std::size_t>(rules.board().squares()));
    for (int number = 0; const Square square : squares)
        numbers[indexOf(square, rules.board())] = number++;

    std::vector<Eigen::Triplet<double>> links;
    std::vector<Square> landings;
    for (int number = 0; const Square square : squares) {
        rules.destinations(square, landings);
        m_choices[number] = static_cast<double>(landings.size());
        for (const Square landing : landings) {
            if (rules.fate(landing) == Fate::Continues)
                links.emplace_back(number, numbers[indexOf(landing, rules.board())], 1.0);
        }
        ++number;
    }
    m_links.setFromTriplets(links.begin(), links.end());
}

Vector Chain::expectedMoves(const Progress& progress) const
{
    // t = 1 + D⁻¹At, or (D − A)t = D1.
    const Matrix system = Matrix(m_choices.asDiagonal()) - m_links;
    Eigen::ConjugateGradient<Matrix, Eigen::Lower | Eigen::Upper, ReportingPreconditioner> solver(system);
    solver.setMaxIterations(20 * system.rows() + 100);
    solver.setTolerance(1e-7);
    if (progress) {
        solver.preconditioner().report = [&, full = m_choices.norm()](double left) {
            progress(std::clamp(std::log10(full / left) / 14, 0.0, 1.0));
        };
    }

    // One solve loses as many digits as the walk is long; solving again for the error wins them back.
    Vector moves = Vector::Zero(system.rows());
    for (int round = 0; round < 10; ++round) {
        const Vector correction = solver.solve(residual(moves));
        moves += correction;
        if ((correction.array().abs() <= 1e-6 * moves.array()).all())
            return moves;
    }
    throw std::runtime_error("the expected number of moves did not converge");
}

/// D1 − (D − A)t, summed over differences so that nothing large cancels.
Vector Chain::residual(const Vector& moves) const
{
    Vector left(moves.size());
    for (Eigen::Index row = 0; row < moves.size(); ++row) {
        double exits = m_choices[row];
        double sum = m_choices[row];
        for (Matrix::InnerIterator link(m_links, row); link; ++link) {
            sum += link.value() * (moves[link.col()] - moves[row]);
            exits -= link.value();
        }
        left[row] = sum - exits * moves[row];
    }
    return left;
}

double Chain::decayRate(const Progress& progress) const
{
    if (m_links.nonZeros() == 0)
        return 0;
    const Vector weights = m_choices.cwiseSqrt().cwiseInverse();
    const Matrix symmetric = weights.asDiagonal() * m_links * weights.asDiagonal();

    // Lanczos. The wanted eigenvector is positive, so a positive start cannot miss it, and the largest
    // eigenvalue needs no reorthogonalisation. Its estimate only rises: stop when twice the steps add
    // nothing.
    Vector current = m_choices.cwiseSqrt().normalized();
    Vector previous = Vector::Zero(current.size());
    Vector next(current.size());
    std::vector<double> diagonal;
    std::vector<double> offDiagonal;
    double estimate = 0;
    double done = 0;
    for (std::size_t check = 16;;) {
        next.noalias() = symmetric * current;
        diagonal.push_back(next.dot(current));
        next -= diagonal.back() * current + (offDiagonal.empty() ? 0 : offDiagonal.back()) * previous;
        offDiagonal.push_back(next.norm());

        const bool exhausted = offDiagonal.back() < 1e-12;
        if (exhausted || diagonal.size() == check) {
            const double before = std::exchange(estimate, largestEigenvalue(diagonal, offDiagonal));
            if (exhausted || estimate - before < 1e-12)
                return std::min(estimate, 1.0);
            done = std::clamp(-std::log10(estimate - before) / 12, done, 1.0);
            check *= 2;
        }
        previous.swap(current);
        current = next / offDiagonal.back();
        if (progress)
            progress(done);
    }
}

} // namespace knightfall
