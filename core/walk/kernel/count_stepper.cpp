#include "core/walk/kernel/count_stepper.h"

#include "core/scenario/starts.h"

#include <utility>

namespace knightfall {

template <typename Number>
CountStepper<Number>::CountStepper(const Scenario& scenario, Region region, Direction direction,
                                   CellArithmetic<Number> arithmetic)
    : m_region(region), m_plan(std::make_unique<StepPlan>(scenario, region, direction)),
      m_arrays(*m_plan, std::move(arithmetic)), m_pool(0, workOf(m_plan->layout.size(), scenario.moves)),
      m_firstPhase(m_plan->layout.phase(firstStart(scenario)))
{
}

template <typename Number>
std::int64_t CountStepper<Number>::workOf(Cell cells, int move) const
{
    return cells * CellArithmetic<Number>::costOfCell(std::int64_t{move} * m_plan->bitsPerMove);
}

template <typename Number>
std::optional<std::size_t> CountStepper<Number>::sinkHolding(Square square) const
{
    const bool mayStartOnGoal = m_plan->direction == Direction::Forward && m_move == 0;
    if (mayStartOnGoal || m_plan->rules->fate(square) == Fate::Continues)
        return std::nullopt;
    return m_plan->sinkOf(square);
}

template <typename Number>
mpz_class CountStepper<Number>::at(Square square) const
{
    const int phase = m_plan->layout.phase(square);
    if (const auto sink = sinkHolding(square))
        return CellArithmetic<Number>::toCount(m_ofSinks[static_cast<std::size_t>(phase)][*sink]);
    if (phase != m_phase)
        return {};
    const Number& number = m_arrays[m_plan->layout.cell(square)];
    // An `mpz_class` that is made from a number takes memory, even for 0.
    return number == 0 ? mpz_class() : CellArithmetic<Number>::toCount(number);
}

template <typename Number>
std::vector<mpz_class> CountStepper<Number>::counts() const
{
    std::vector<mpz_class> counts;
    counts.reserve(m_region.squares());
    forEachSquare(m_region, [&](Square square) { counts.push_back(at(square)); });
    return counts;
}

template <typename Number>
void CountStepper<Number>::load(std::span<const mpz_class> counts, int move)
{
    const Layout& layout = m_plan->layout;
    m_move = move;
    m_phase = move % 2 == 0 ? m_firstPhase : m_plan->phaseAfter(m_firstPhase);
    m_arrays.clear(m_live);
    for (const std::size_t phase : {0U, 1U})
        m_ofSinks[phase] = std::vector<Number>(m_plan->phases[phase].sinks.size());

    std::optional<CellRange> filled;
    forEachSquare(m_region, [&](Square square) {
        const mpz_class& count = counts[m_region.index(square)];
        if (sgn(count) == 0)
            return;
        const Cell cell = layout.cell(square);
        const auto sink = sinkHolding(square);
        Number& number =
            sink ? m_ofSinks[static_cast<std::size_t>(layout.phase(square))][*sink] : m_arrays[cell];
        number = m_arrays.arithmetic().fromCount(count);
        filled = CellRange{filled ? filled->begin : cell, cell + 1};
    });
    const CellRange all{layout.begin(), layout.end()};
    m_live = m_plan->direction == Direction::Forward ? filled.value_or(all) : all;
}

template <typename Number>
void CountStepper<Number>::step()
{
    ThreadPool* pool = m_pool.forWork(workOf(m_live.size(), m_move));
    m_live = m_arrays.move(m_phase, m_live, pool);
    m_phase = m_plan->phaseAfter(m_phase);
    ++m_move;
    if (m_plan->direction == Direction::Backward)
        std::ranges::copy(m_arrays.arrived(0), m_ofSinks[0].begin());
    else if (pool == nullptr)
        absorb(0, 1);
    else
        pool->run(pool->threads(), [&](int part) { absorb(part, pool->threads()); });
}

template <typename Number>
void CountStepper<Number>::absorb(int part, int parts)
{
    for (const int phase : {0, 1}) {
        std::vector<Number>& taken = m_ofSinks[static_cast<std::size_t>(phase)];
        const auto first = static_cast<std::size_t>(std::ssize(taken) * part / parts);
        const auto end = static_cast<std::size_t>(std::ssize(taken) * (part + 1) / parts);
        for (std::size_t sink = first; sink < end; ++sink) {
            m_arrays.arithmetic().carryOver(taken[sink]);
            if (phase == m_phase)
                m_arrays.arithmetic().add(taken[sink], m_arrays.arrived(phase)[sink]);
        }
    }
}

template class CountStepper<mpz_class>;
template class CountStepper<Residue>;

} // namespace knightfall
