#include "core/walk/kernel/cell_arithmetic.h"

#include "core/walk/kernel/step_kernel.h"

namespace knightfall {

template <>
void CellArithmetic<double>::gather(const double* in, std::span<double> out, std::span<const Cell> distances,
                                    const StepPlan& plan)
{
    if (plan.onlyAdds)
        kernel::gather(in, out, distances);
    else
        kernel::gatherWeighted(in, out, distances, plan.factors);
}

template <>
void CellArithmetic<Wide>::gather(const Wide* in, std::span<Wide> out, std::span<const Cell> distances,
                                  const StepPlan& plan)
{
    for (Wide& cell : out) {
        Wide sum;
        for (std::size_t move = 0; move < distances.size(); ++move) {
            if (const Wide source = in[distances[move]]; !source.isZero())
                sum += plan.onlyAdds ? source : source * Wide(plan.factors[move]);
        }
        cell = sum;
        ++in;
    }
}

void CellArithmetic<mpz_class>::divide(mpz_class& mass, StepPlan::Split split) const
{
    if (m_tally == Tally::Paths || sgn(mass) == 0)
        return;
    if (!m_perMove.fits_sint_p())
        mass *= m_perMove / toInteger(split.total);
    else if (m_perMove.get_si() != split.total)
        mass *= static_cast<int>(m_perMove.get_si() / split.total);
}

void CellArithmetic<mpz_class>::gather(const mpz_class* in, std::span<mpz_class> out,
                                       std::span<const Cell> distances, const StepPlan& plan) const
{
    const StepPlan::Split split{totalWeight(plan.rules->moves())};
    // To begin with the sum of two saves a pass over the digits.
    const bool beginsWithTwo = distances.size() >= 2 && (m_tally == Tally::Paths || plan.onlyAdds);
    for (mpz_class& sum : out) {
        if (beginsWithTwo)
            sum = in[distances[0]] + in[distances[1]];
        else
            sum = 0;
        for (std::size_t move = beginsWithTwo ? 2 : 0; move < distances.size(); ++move) {
            if (const mpz_class& source = in[distances[move]]; sgn(source) != 0)
                addShare(sum, source, {.weight = plan.weights[move]});
        }
        divide(sum, split);
        ++in;
    }
}

void CellArithmetic<Residue>::gather(const Residue* in, std::span<Residue> out,
                                     std::span<const Cell> distances, const StepPlan& /*plan*/) const
{
    kernel::gatherResidues(in, out, distances, m_modulus);
}

} // namespace knightfall
