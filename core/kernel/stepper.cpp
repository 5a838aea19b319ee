#include "core/kernel/stepper.h"

#include "core/kernel/step_kernel.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace knightfall {
namespace {

// From a peak of 2^600, 128 moves and a sum over 2^22 cells stay below 2^1007.
constexpr int movesPerRescale = 128;
constexpr int rescaledPeakBits = 600;
constexpr int smallestCellBits = -1000;

/// One piece of threaded work: some ten microseconds, against well under one for handing it out.
constexpr Cell cellsPerPiece = 16384;
constexpr Cell fewestPiecesToShare = 4;

int threadsFor(const Layout& layout)
{
    const auto worthwhile = static_cast<int>(std::min<Cell>(layout.size() / (2 * cellsPerPiece), 8));
    return worthwhile < 2 ? 1
                          : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, worthwhile);
}

/// How far apart the two arrays start. A processor makes a load wait for any recent store at the same place
/// in another 4 KB page, so this keeps every source as far from its target, in that sense, as it can.
Cell separation(const StepPlan& plan)
{
    constexpr Cell page = 4096 / sizeof(double);
    const Cell least = plan.layout.size() + kernel::overread;
    const auto clearance = [&](Cell apart) {
        Cell nearest = page;
        for (const Cell distance : plan.phases[0].distances)
            nearest = std::min(nearest, std::abs((apart + distance + page / 2) % page - page / 2));
        return nearest;
    };
    Cell best = least;
    for (Cell apart = least; least > page && apart < least + page; apart += 16)
        best = clearance(apart) > clearance(best) ? apart : best;
    return best;
}

} // namespace

Stepper::Stepper(const Scenario& scenario, Direction direction, int threads)
    : m_plan(std::make_shared<StepPlan>(scenario, direction)), m_direction(direction),
      m_threads(threads > 0 ? threads : threadsFor(m_plan->layout)),
      m_storage(2 * static_cast<std::size_t>(separation(*m_plan))), m_cells(m_storage.data()),
      m_next(m_cells + m_storage.size() / 2),
      m_lifted(std::max(m_plan->phases[0].detours.size(), m_plan->phases[1].detours.size())),
      m_arrived(std::max(m_plan->phases[0].sinks.size(), m_plan->phases[1].sinks.size()))
{
    const Layout& layout = m_plan->layout;
    if (direction == Direction::Forward) {
        m_phase = layout.phase(scenario.start);
        m_begin = layout.cell(scenario.start);
        m_end = m_begin + 1;
        m_cells[m_begin] = 1;
    } else {
        m_begin = layout.begin();
        m_end = layout.end();
        for (int row = 0; row < scenario.board.rows; ++row)
            std::fill_n(m_cells + layout.cell({row, 0}), scenario.board.columns, 1.0);
        emptySinks(m_plan->phase(0));
    }
}

Real Stepper::at(Square square) const
{
    if (m_plan->layout.phase(square) != m_phase)
        return {};
    return Real(m_cells[m_plan->layout.cell(square)], m_exponent);
}

Real Stepper::sum() const
{
    return Real(kernel::sum(live()), m_exponent);
}

std::span<const double> Stepper::arrived() const
{
    return std::span(m_arrived).first(m_plan->phase(m_phase).sinks.size());
}

void Stepper::step()
{
    if (m_move > 0 && m_move % movesPerRescale == 0)
        rescale();
    const StepPlan::Phase& from = m_plan->phase(m_phase);
    m_phase ^= m_plan->alternates ? 1 : 0;
    const StepPlan::Phase& to = m_plan->phase(m_phase);
    m_begin = std::max(m_begin - m_plan->spread, m_plan->layout.begin());
    m_end = std::min(m_end + m_plan->spread, m_plan->layout.end());

    if (m_direction == Direction::Forward) {
        liftDetours(from);
        gather(to);
        pushDetours(from);
    } else {
        gather(to);
        pullDetours(to);
    }
    std::swap(m_cells, m_next);
    emptySinks(to);
    m_exponent -= m_plan->bitsPerMove;
    ++m_move;
}

detail::FieldData Stepper::snapshot() const
{
    const std::span<const double> cells = live();
    return {m_plan->layout, m_phase, m_exponent, m_begin, {cells.begin(), cells.end()}, kernel::peak(cells)};
}

void Stepper::restore(const detail::FieldData& field, int move, std::span<const double> arrived)
{
    if (field.layout != m_plan->layout)
        throw InputError("the layer to resume from is of another board or piece");
    for (double* array : {m_cells, m_next}) {
        std::fill(array + std::min(m_begin, field.first), array + field.first, 0.0);
        std::fill(array + field.end(), array + std::max(m_end, field.end()), 0.0);
    }
    std::ranges::copy(field.cells, m_cells + field.first);
    m_begin = field.first;
    m_end = field.end();
    m_move = move;
    m_phase = field.phase;
    m_exponent = field.exponent;
    std::ranges::copy(arrived, m_arrived.begin());
    if (m_direction == Direction::Backward)
        emptySinks(m_plan->phase(0));
}

std::span<const double> Stepper::live() const
{
    return {m_cells + m_begin, m_cells + m_end};
}

void Stepper::rescale()
{
    const double peak = kernel::peak(live());
    const int bits = peak > 0 ? std::min(rescaledPeakBits - std::ilogb(peak), -smallestCellBits) : 0;
    kernel::scale({m_cells + m_begin, m_cells + m_end}, std::ldexp(1.0, bits),
                  std::ldexp(1.0, smallestCellBits - bits));
    m_exponent -= bits;
}

void Stepper::gather(const StepPlan::Phase& phase)
{
    const auto gatherRange = [&](Cell begin, Cell end) {
        const std::span<double> out(m_next + begin, m_next + end);
        if (phase.distances.empty())
            std::ranges::fill(out, 0.0);
        else
            kernel::gather(m_cells + begin, out, phase.distances);
    };
    const Cell pieces = (m_end - m_begin + cellsPerPiece - 1) / cellsPerPiece;
    if (m_threads == 1 || pieces < fewestPiecesToShare) {
        gatherRange(m_begin, m_end);
        return;
    }
    if (!m_pool)
        m_pool = std::make_unique<ThreadPool>(m_threads);
    m_pool->run(static_cast<int>(pieces), [&](int piece) {
        const Cell begin = m_begin + piece * cellsPerPiece;
        gatherRange(begin, std::min(begin + cellsPerPiece, m_end));
    });
}

/// Takes the detours' mass out of the array, so that the gather does not send it the plain way.
void Stepper::liftDetours(const StepPlan::Phase& phase)
{
    double* lifted = m_lifted.data();
    for (const StepPlan::Detour& detour : phase.detours)
        *lifted++ = std::exchange(m_cells[detour.cell], 0.0);
}

void Stepper::pushDetours(const StepPlan::Phase& phase)
{
    const double leaps = 1 << m_plan->bitsPerMove;
    const double* lifted = m_lifted.data();
    for (const StepPlan::Detour& detour : phase.detours) {
        const double share = *lifted++ * leaps / detour.count;
        if (share == 0)
            continue;
        for (const std::int32_t target : std::span(phase.targets).subspan(detour.first, detour.count))
            m_next[target] += share;
    }
}

void Stepper::pullDetours(const StepPlan::Phase& phase)
{
    const double leaps = 1 << m_plan->bitsPerMove;
    for (const StepPlan::Detour& detour : phase.detours) {
        double total = 0;
        for (const std::int32_t target : std::span(phase.targets).subspan(detour.first, detour.count))
            total += m_cells[target];
        m_next[detour.cell] = total * leaps / detour.count;
    }
}

void Stepper::emptySinks(const StepPlan::Phase& phase)
{
    double* arrived = m_arrived.data();
    for (const std::int32_t sink : phase.sinks)
        *arrived++ = std::exchange(m_cells[sink], 0.0);
}

} // namespace knightfall
