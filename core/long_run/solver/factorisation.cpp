#include "core/long_run/solver/factorisation.h"

namespace knightfall {
namespace {

constexpr double mostFactorBytes = 700e6;

void requireRoom(const EliminationPlan& plan, std::size_t bytesPerNumber)
{
    if (const double bytes = plan.numbers * static_cast<double>(bytesPerNumber); bytes > mostFactorBytes) {
        throw InputError("the long run of this walk would need " + std::to_string(std::lround(bytes / 1e6)) +
                         " MB, and the limit is 700; use a smaller board or shorter moves");
    }
}

} // namespace

bool Factorisation::fits(const EliminationPlan& plan)
{
    return plan.numbers * sizeof(double) <= mostFactorBytes;
}

Factorisation::Factorisation(const EliminationPlan& plan, ChainMatrix matrix, const Progress& progress)
    : m_plan(plan), m_matrix(std::move(matrix)), m_progress(progress)
{
    requireRoom(plan, sizeof(double));
    m_doubles.emplace(plan, m_matrix, progress);
    // With exits, only underflow can make a pivot 0.
    if (m_doubles->largest() > 1e100 || (!m_doubles->isComplete() && !m_matrix.exits.empty()))
        widen();
}

void Factorisation::widen()
{
    m_doubles.reset();
    requireRoom(m_plan, sizeof(Wide));
    m_wide.emplace(m_plan, m_matrix, m_progress);
}

double Factorisation::leastPivot() const
{
    if (m_doubles)
        return m_doubles->isComplete() ? m_doubles->leastPivot() : 0;
    return m_wide->isComplete() ? toDouble(m_wide->leastPivot()) : 0;
}

std::optional<std::vector<Wide>> Factorisation::solve(ChainDirection direction,
                                                      const std::vector<Wide>& given)
{
    if (m_doubles && m_doubles->isComplete()) {
        std::vector<double> values(given.size());
        std::ranges::transform(given, values.begin(), [](Wide value) { return toDouble(value); });
        m_doubles->solve(direction, values);
        // A product that underflowed was below 1e-308. It cannot matter unless the factors and the largest
        // part of the solution together magnify it to near the smallest part.
        const double least =
            std::max(std::ranges::max(values), 1.0) * m_doubles->largest() * m_doubles->largest() * 1e-270;
        if (std::ranges::all_of(values, [least](double value) { return value > least; }))
            return std::vector<Wide>(values.begin(), values.end());
        widen();
    }
    if (!m_wide || !m_wide->isComplete())
        return std::nullopt;
    std::vector<Wide> solution = given;
    m_wide->solve(direction, solution);
    return solution;
}

} // namespace knightfall
