#include "core/walk/layer_data.h"

namespace knightfall {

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
    return sink ? m_data->absorbed.at(m_data->plan->layout.phase(square), *sink) : Real();
}

Real Layer::takenThisMove(Square square) const
{
    const detail::FieldData& field = detail::FieldData::of(m_data->onBoard);
    const auto sink = m_data->plan->sinkOf(square);
    if (!sink || field.layout.phase(square) != field.phase)
        return {};
    return m_data->arrived[*sink].timesTwoTo(field.exponent);
}

Real Layer::peakLost() const
{
    return m_data->absorbed.peak(*m_data->plan, Fate::Lost);
}

Real Layer::peakReached() const
{
    return m_data->absorbed.peak(*m_data->plan, Fate::Reached);
}

std::size_t Layer::bytes() const
{
    return sizeof(detail::LayerData) + m_data->onBoard.bytes() + m_data->absorbed.bytes() +
           m_data->arrived.size() * sizeof(Real);
}

} // namespace knightfall
