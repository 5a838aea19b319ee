#include "core/kernel/field_data.h"

#include <algorithm>
#include <cmath>

namespace knightfall {

Field::Field(std::shared_ptr<const detail::FieldData> data) : m_data(std::move(data)) {}

Board Field::board() const
{
    return m_data->layout.board();
}

Real Field::at(Square square) const
{
    const detail::FieldData& data = *m_data;
    if (!board().contains(square) || data.layout.phase(square) != data.phase)
        return {};
    const Cell cell = data.layout.cell(square);
    if (cell < data.first || cell >= data.end())
        return {};
    return Real(data.cells[static_cast<std::size_t>(cell - data.first)], data.exponent);
}

Real Field::peak() const
{
    return Real(m_data->peak, m_data->exponent);
}

void Field::readRow(Square first, std::span<double> shares) const
{
    const detail::FieldData& data = *m_data;
    std::ranges::fill(shares, 0.0);
    const Cell gap = data.layout.halved() ? 2 : 1;
    const int skip = data.layout.phase(first) == data.phase ? 0 : 1;
    const Cell origin = data.layout.cell({first.row, first.column + skip});
    const Cell count = (std::ssize(shares) - skip + gap - 1) / gap;
    const double unit = data.peak > 0 ? 1 / data.peak : 1;
    // Subnormal results would be slow, and are too small to show.
    const double floor = std::ldexp(std::max(data.peak, 1.0), -1010);
    const double* cells = data.cells.data();
    double* out = shares.data();
    const Cell end = std::min(origin + count, data.end());
    for (Cell cell = std::max(origin, data.first); cell < end; ++cell) {
        const double value = cells[cell - data.first];
        out[skip + (cell - origin) * gap] = (value < floor ? 0 : value) * unit;
    }
}

std::size_t Field::bytes() const
{
    return sizeof(detail::FieldData) + m_data->cells.size() * sizeof(double);
}

} // namespace knightfall
