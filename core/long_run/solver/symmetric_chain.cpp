#include "core/long_run/solver/symmetric_chain.h"

#include "core/long_run/solver/factorisation.h"
#include "core/numbers/progress_part.h"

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

/// How many moves it takes to cross the chain, roughly.
int movesAcross(const Chain& chain)
{
    std::vector<int> distances(chain.size(), -1);
    std::vector<Node> queue;
    for (Node root = 0; root < chain.size(); ++root) {
        if (distances[root] >= 0)
            continue;
        distances[root] = 0;
        queue = {root};
        for (std::size_t done = 0; done < queue.size(); ++done) {
            for (const Chain::Link& link : chain.links(queue[done])) {
                if (distances[link.to] < 0) {
                    distances[link.to] = distances[queue[done]] + 1;
                    queue.push_back(link.to);
                }
            }
        }
    }
    return std::ranges::max(distances) + 1;
}

} // namespace

bool SymmetricChain::suits(const Chain& chain, const EliminationPlan& plan)
{
    // Measured: the multiplications of a factorisation that take as long as iterating does, for each link and
    // each move across the chain.
    constexpr double workPerLinkAndMove = 30;
    constexpr double negligibleWork = 1e8;
    return chain.isMutual() && plan.work > negligibleWork &&
           (!Factorisation::fits(plan) ||
            plan.work > workPerLinkAndMove * static_cast<double>(chain.linkCount()) * movesAcross(chain));
}

SymmetricChain::SymmetricChain(const Chain& chain)
    : m_links(chain.size(), chain.size()), m_totals(chain.size()), m_exits(chain.size())
{
    std::vector<Eigen::Triplet<double>> links;
    links.reserve(chain.linkCount());
    for (Node node = 0; node < chain.size(); ++node) {
        m_totals[node] = static_cast<double>(chain.total(node));
        m_exits[node] = static_cast<double>(chain.exitWeight(node));
        for (const auto& [to, weight] : chain.links(node))
            links.emplace_back(node, to, static_cast<double>(weight));
    }
    m_links.setFromTriplets(links.begin(), links.end());
}

std::optional<Vector> SymmetricChain::solve(const std::vector<Weight>& given, const Progress& progress) const
{
    const Vector wanted =
        Eigen::Matrix<Weight, Eigen::Dynamic, 1>::Map(given.data(), std::ssize(given)).cast<double>();
    const Matrix system = Matrix(m_totals.asDiagonal()) - m_links;
    Eigen::ConjugateGradient<Matrix, Eigen::Lower | Eigen::Upper, ReportingPreconditioner> solver(system);
    solver.setMaxIterations(static_cast<Eigen::Index>(40 * std::sqrt(system.rows())));
    solver.setTolerance(1e-7);
    if (progress) {
        solver.preconditioner().report = [&, full = wanted.norm()](double left) {
            progress(std::clamp(std::log10(full / left) / 14, 0.0, 1.0));
        };
    }

    // One solve loses as many digits as the walk is long; solving again for the error wins them back.
    Vector solution = Vector::Zero(system.rows());
    Vector left = wanted;
    for (int round = 0; round < 4; ++round) {
        const Vector correction = solver.solve(left);
        if (solver.info() != Eigen::Success)
            break;
        solution += correction;
        left = residual(wanted, solution);
        if ((correction.array().abs() < 1e-6 * solution.array()).all() &&
            (left.array().abs() <= 1e-12 * m_totals.array() * solution.array()).all())
            return solution;
    }
    return std::nullopt;
}

/// Summed over differences, so that nothing large cancels.
Vector SymmetricChain::residual(const Vector& given, const Vector& solution) const
{
    Vector left = given;
    for (Eigen::Index row = 0; row < left.size(); ++row) {
        for (Matrix::InnerIterator link(m_links, row); link; ++link)
            left[row] += link.value() * (solution[link.col()] - solution[row]);
        left[row] -= m_exits[row] * solution[row];
    }
    return left;
}

double SymmetricChain::decayRate(const Progress& progress) const
{
    const Vector weights = m_totals.cwiseSqrt().cwiseInverse();
    const Matrix symmetric = weights.asDiagonal() * m_links * weights.asDiagonal();

    // Lanczos. The wanted eigenvector is positive, so a positive start cannot miss it, and the largest
    // eigenvalue needs no reorthogonalisation. The estimate only rises, so stop when twice as many steps add
    // nothing to it.
    Vector current = m_totals.cwiseSqrt().normalized();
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
        tell(progress, done);
    }
}

} // namespace knightfall
