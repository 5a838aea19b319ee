#include "core/walk/kernel/stepper.h"

#include "core/walk/kernel/step_kernel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace knightfall {
namespace {

// From a peak of 2^600, growth by 2^384 and a sum over 2^23 cells stay below 2^1008.
constexpr int bitsPerRescale = 384;
constexpr int rescaledPeakBits = 600;
constexpr int smallestCellBits = -1000;

Real sumOf(std::span<const double> cells)
{
    return Real(kernel::sum(cells));
}

Real sumOf(std::span<const Wide> cells)
{
    // Pairwise, as the kernel does it.
    if (const std::size_t half = cells.size() / 2; half > 16)
        return sumOf(cells.first(half)) + sumOf(cells.subspan(half));
    return std::accumulate(cells.begin(), cells.end(), Wide()).toReal();
}

/// The smallest cell above 0, and the largest. If all are 0, only the largest has a meaning.
struct Extremes {
    Real least;
    Real peak;
};

Extremes extremesOf(std::span<const double> cells)
{
    return {Real(kernel::leastPositive(cells)), Real(kernel::peak(cells))};
}

Extremes extremesOf(std::span<const Wide> cells)
{
    const Wide peak = *std::max_element(cells.begin(), cells.end());
    Wide least = peak;
    for (const Wide cell : cells)
        least = cell.isZero() ? least : std::min(least, cell);
    return {least.toReal(), peak.toReal()};
}

template <typename Number>
Number fromReal(Real value)
{
    if constexpr (std::is_same_v<Number, double>)
        return value.toDouble();
    else
        return Wide(value);
}

} // namespace

Stepper::Stepper(const Scenario& scenario, Region region, Direction direction, int threads)
    : m_plan(std::make_shared<StepPlan>(scenario, region, direction)),
      m_movesPerRescale(bitsPerRescale / std::max(m_plan->bitsPerMove, 3)),
      m_pool(threads, m_plan->layout.size()), m_arrays(CellArrays<double>(*m_plan, {}))
{
    const Layout& layout = m_plan->layout;
    auto& arrays = std::get<CellArrays<double>>(m_arrays);
    if (direction == Direction::Forward) {
        const Starts starts = startsOf(scenario);
        const auto total = static_cast<double>(totalWeight(starts));
        m_phase = layout.phase(firstStart(scenario));
        m_live.begin = layout.cell(firstStart(scenario));
        for (const auto& [start, weight] : starts) {
            if (!region.contains(start))
                continue;
            arrays[layout.cell(start)] = static_cast<double>(weight) / total;
            m_live.end = layout.cell(start) + 1;
        }
    } else {
        m_live = {layout.begin(), layout.end()};
        for (int row = 0; row < region.size.rows; ++row)
            std::fill_n(&arrays[layout.cell(region.origin + Offset{row, 0})], region.size.columns, 1.0);
        arrays.emptySinks(0);
    }
}

int Stepper::lastExponent() const
{
    return m_exponent - (m_nextRescale - m_move) * m_plan->bitsPerMove;
}

Real Stepper::at(Square square) const
{
    if (m_plan->layout.phase(square) != m_phase)
        return {};
    const Cell cell = m_plan->layout.cell(square);
    return std::visit([&](const auto& arrays) { return toReal(arrays[cell]); }, m_arrays)
        .timesTwoTo(m_exponent);
}

Real Stepper::sum() const
{
    return std::visit([&](const auto& arrays) { return sumOf(arrays.cells(m_live)); }, m_arrays)
        .timesTwoTo(m_exponent);
}

std::vector<Real> Stepper::arrived() const
{
    return withArrived([](auto cells) {
        std::vector<Real> copy(cells.size());
        std::ranges::transform(cells, copy.begin(), [](auto cell) { return toReal(cell); });
        return copy;
    });
}

Real Stepper::ended(Fate fate) const
{
    const std::size_t firstGoal = m_plan->phase(m_phase).firstGoal;
    if (fate == Fate::Reached && firstGoal == m_plan->phase(m_phase).sinks.size())
        return {};
    return withArrived([&](auto cells) {
               return sumOf(fate == Fate::Lost ? cells.first(firstGoal) : cells.subspan(firstGoal));
           })
        .timesTwoTo(m_exponent);
}

void Stepper::step(const MayDrop& mayDrop)
{
    if (m_move == m_nextRescale) {
        rescale(mayDrop);
        m_nextRescale += m_movesPerRescale;
    }
    ThreadPool* pool = m_pool.forWork(m_live.size());
    m_live = std::visit([&](auto& arrays) { return arrays.move(m_phase, m_live, pool); }, m_arrays);
    m_phase = m_plan->phaseAfter(m_phase);
    m_exponent -= m_plan->bitsPerMove;
    ++m_move;
}

detail::FieldData Stepper::snapshot() const
{
    detail::FieldData field{.layout = m_plan->layout,
                            .rules = m_plan->rules,
                            .phase = m_phase,
                            .exponent = m_exponent,
                            .first = m_live.begin};
    if (const auto* arrays = std::get_if<CellArrays<double>>(&m_arrays)) {
        const std::span<const double> cells = arrays->cells(m_live);
        field.cells.assign(cells.begin(), cells.end());
        field.peak = Real(kernel::peak(cells));
    } else {
        const std::span<const Wide> cells = std::get<CellArrays<Wide>>(m_arrays).cells(m_live);
        field.wideCells.resize(cells.size());
        std::ranges::transform(cells, field.wideCells.begin(), &Wide::toReal);
        field.peak = extremesOf(cells).peak;
    }
    return field;
}

void Stepper::restore(const detail::FieldData& field, int move, std::span<const Real> arrived)
{
    if (field.layout != m_plan->layout || (field.rules != m_plan->rules && *field.rules != *m_plan->rules))
        throw InputError("the layer to resume from is of another board, piece or rule, or has other holes, "
                         "traps or goals");
    if (field.isWide())
        load<Wide>(field, arrived);
    else
        load<double>(field, arrived);
    m_move = move;
    m_nextRescale = std::max((move + m_movesPerRescale - 1) / m_movesPerRescale, 1) * m_movesPerRescale;
}

template <typename Number>
void Stepper::load(const detail::FieldData& field, std::span<const Real> arrived)
{
    if (!std::holds_alternative<CellArrays<Number>>(m_arrays))
        m_arrays = CellArrays<Number>(*m_plan, {});
    auto& arrays = std::get<CellArrays<Number>>(m_arrays);
    arrays.clear({m_live.begin, field.first});
    arrays.clear({field.end(), m_live.end});
    m_live = {field.first, field.end()};
    m_phase = field.phase;
    m_exponent = field.exponent;
    if constexpr (std::is_same_v<Number, double>)
        std::ranges::copy(field.cells, arrays.cells(m_live).begin());
    else
        std::ranges::transform(field.wideCells, arrays.cells(m_live).begin(), fromReal<Number>);
    std::ranges::transform(arrived, arrays.arrived(m_phase).begin(), fromReal<Number>);
    if (m_plan->direction == Direction::Backward)
        arrays.emptySinks(0);
}

void Stepper::rescale(const MayDrop& mayDrop)
{
    const Extremes extremes =
        std::visit([&](const auto& arrays) { return extremesOf(arrays.cells(m_live)); }, m_arrays);
    auto* narrow = std::get_if<CellArrays<double>>(&m_arrays);
    int bits = extremes.peak.isZero() ? 0 : rescaledPeakBits + 1 - extremes.peak.exponent();
    if (narrow != nullptr)
        bits = std::min(bits, -smallestCellBits);
    const Real floor(1.0, smallestCellBits - bits);
    const bool fitsDoubles = extremes.peak.isZero() || extremes.least >= floor ||
                             (mayDrop && mayDrop(floor.timesTwoTo(m_exponent)));

    if (narrow != nullptr && fitsDoubles) {
        kernel::scale(narrow->cells(m_live), std::ldexp(1.0, bits), floor.toDouble());
    } else if (narrow != nullptr) {
        CellArrays<Wide> wide(*m_plan, {});
        std::ranges::transform(narrow->cells(m_live), wide.cells(m_live).begin(),
                               [](double cell) { return Wide(cell); });
        m_arrays = std::move(wide);
    } else if (fitsDoubles) {
        CellArrays<double> doubles(*m_plan, {});
        std::ranges::transform(
            std::get<CellArrays<Wide>>(m_arrays).cells(m_live), doubles.cells(m_live).begin(),
            [&](Wide cell) { return cell.toReal() < floor ? 0 : cell.toReal().timesTwoTo(bits).toDouble(); });
        m_arrays = std::move(doubles);
    }
    m_exponent -= fitsDoubles ? bits : 0;
}

} // namespace knightfall
