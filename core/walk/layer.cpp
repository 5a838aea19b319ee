#include "core/kernel/field_data.h"
#include "core/kernel/step_kernel.h"
#include "core/walk/layer_data.h"

namespace knightfall {
namespace {

Real peakTaken(const detail::LayerData& layer, Fate fate)
{
    double peak = 0;
    for (const std::size_t phase : {0U, 1U}) {
        const std::span<const double> all = layer.absorbed.byPhase[phase];
        const std::size_t firstGoal = layer.plan->phases[phase].firstGoal;
        peak =
            std::max(peak, kernel::peak(fate == Fate::Lost ? all.first(firstGoal) : all.subspan(firstGoal)));
    }
    return Real(peak, -detail::AbsorbedMass::bits);
}

} // namespace

Layer::Layer(std::shared_ptr<const detail::LayerData> data) : m_data(std::move(data)) {}

int Layer::move() const
{
    return m_data->move;
}

const Totals& Layer::totals() const
{
    return m_data->ledger.totals();
}

const Field& Layer::onBoard() const
{
    return m_data->onBoard;
}

Real Layer::taken(Square square) const
{
    const auto sink = m_data->plan->sinkOf(square);
    if (!sink)
        return {};
    const auto phase = static_cast<std::size_t>(m_data->plan->layout.phase(square));
    return Real(m_data->absorbed.byPhase[phase][*sink], -detail::AbsorbedMass::bits);
}

Real Layer::takenThisMove(Square square) const
{
    const detail::FieldData& field = detail::FieldData::of(m_data->onBoard);
    const auto sink = m_data->plan->sinkOf(square);
    if (!sink || field.layout.phase(square) != field.phase)
        return {};
    return Real(m_data->arrived[*sink], field.exponent);
}

Real Layer::peakLost() const
{
    return peakTaken(*m_data, Fate::Lost);
}

Real Layer::peakReached() const
{
    return peakTaken(*m_data, Fate::Reached);
}

std::size_t Layer::bytes() const
{
    const auto& [even, odd] = m_data->absorbed.byPhase;
    const std::size_t amounts = even.size() + odd.size() + m_data->arrived.size();
    return sizeof(detail::LayerData) + m_data->onBoard.bytes() + amounts * sizeof(double);
}

} // namespace knightfall
