#include "core/walk/kernel/cell_arithmetic.h"

#include "core/walk/kernel/step_kernel.h"

namespace knightfall {
namespace {

/// Whether the first two distances lie as far apart as the last two, and so on inwards. That holds for the
/// leaps of every piece, since each has its opposite.
bool comeInFours(std::span<const Cell> distances)
{
    for (; distances.size() >= 4; distances = distances.subspan(2, distances.size() - 4)) {
        const std::span last = distances.last(2);
        if (distances[1] <= distances[0] || distances[1] - distances[0] != last[1] - last[0])
            return false;
    }
    return distances.empty();
}

/// Needs `comeInFours()`. In each four sources, the second and the fourth are the first and the third of a
/// later cell. So each sum of two is used twice, and eight sources take five additions, not seven.
void gatherInFours(const mpz_class* in, std::span<mpz_class> out, std::span<const Cell> distances)
{
    for (std::size_t first = 0; 2 * first < distances.size(); first += 2) {
        const mpz_class* const one = in + distances[first];
        const mpz_class* const other = in + distances[distances.size() - 2 - first];
        const auto gap = static_cast<std::size_t>(distances[first + 1] - distances[first]);
        std::vector<mpz_class> waiting(std::min(gap, out.size()));
        for (std::size_t cell = 0; cell < waiting.size(); ++cell)
            waiting[cell] = one[cell] + other[cell];
        mpz_class later;
        for (std::size_t cell = 0; cell < out.size(); ++cell) {
            mpz_class& earlier = waiting[cell % gap];
            later = one[cell + gap] + other[cell + gap];
            if (first == 0) {
                out[cell] = earlier + later;
            } else {
                out[cell] += earlier;
                out[cell] += later;
            }
            earlier.swap(later);
        }
    }
}

} // namespace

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
    if ((m_tally == Tally::Paths || plan.onlyAdds) && comeInFours(distances)) {
        gatherInFours(in, out, distances);
    } else {
        for (mpz_class& sum : out) {
            sum = 0;
            for (std::size_t move = 0; move < distances.size(); ++move)
                addShare(sum, in[distances[move]], {.weight = plan.weights[move]});
            ++in;
        }
    }
    for (mpz_class& sum : out)
        divide(sum, split);
}

void CellArithmetic<Residue>::gather(const Residue* in, std::span<Residue> out,
                                     std::span<const Cell> distances, const StepPlan& /*plan*/) const
{
    kernel::gatherResidues(in, out, distances, m_modulus);
}

} // namespace knightfall
