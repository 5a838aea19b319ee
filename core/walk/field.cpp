#include "core/walk/field_builder.h"
#include "core/walk/kernel/field_data.h"

#include <algorithm>
#include <cmath>

namespace knightfall {
namespace {

/// As `Field::readRow()`, for squares that are all in the field's region.
void readHeldRow(const detail::FieldData& data, Square first, std::span<double> ratios)
{
    const Cell gap = data.layout.halved() ? 2 : 1;
    const int skip = data.layout.phase(first) == data.phase ? 0 : 1;
    const Cell origin = data.layout.cell({first.row, first.column + skip});
    const Cell begin = std::max(origin, data.first);
    const Cell end = std::min(origin + (std::ssize(ratios) - skip + gap - 1) / gap, data.end());
    const Real peak = data.peak.isZero() ? Real(1.0) : data.peak;
    // Subnormal results would be slow, and are too small to show.
    const Real floor = peak.timesTwoTo(-1010);
    double* out = ratios.data();
    if (data.isWide()) {
        for (Cell cell = begin; cell < end; ++cell)
            out[skip + (cell - origin) * gap] =
                data.get(cell) < floor ? 0 : (data.get(cell) / peak).toDouble();
        return;
    }
    const double unit = 1 / peak.toDouble();
    const double least = floor.toDouble();
    const double* cells = data.cells.data();
    for (Cell cell = begin; cell < end; ++cell) {
        const double value = cells[cell - data.first];
        out[skip + (cell - origin) * gap] = (value < least ? 0 : value) * unit;
    }
}

} // namespace

Field::Field(std::shared_ptr<const detail::FieldData> data) : m_data(std::move(data)) {}

Board Field::board() const
{
    return m_data->region.size;
}

Square Field::origin() const
{
    return m_data->region.origin;
}

Real Field::at(Square square) const
{
    const detail::FieldData& data = *m_data;
    if (data.region.nearestTo(square) != square || data.layout.phase(square) != data.phase)
        return {};
    const Cell cell = data.layout.cell(square);
    if (cell < data.first || cell >= data.end())
        return {};
    // A stepper's values are chances, which rounded weights can lift a little above 1.
    const Real value = data.get(cell).timesTwoTo(data.exponent);
    return data.rules && value.exponent() > 0 ? Real(1.0) : value;
}

Real Field::peak() const
{
    return m_data->peak.timesTwoTo(m_data->exponent);
}

void Field::readRow(Square first, std::span<double> ratios) const
{
    std::ranges::fill(ratios, 0.0);
    const Region region = m_data->region;
    const int begin = std::max(first.column, region.origin.column);
    const int end = std::min(first.column + static_cast<int>(ratios.size()), region.last().column + 1);
    if (begin < end && region.contains({first.row, begin}))
        readHeldRow(*m_data, {first.row, begin},
                    ratios.subspan(static_cast<std::size_t>(begin - first.column),
                                   static_cast<std::size_t>(end - begin)));
}

std::size_t Field::bytes() const
{
    return sizeof(detail::FieldData) + m_data->cells.size() * sizeof(double) +
           m_data->wideCells.size() * sizeof(Real);
}

Field dividedField(const Field& field, Real divisor)
{
    auto divided = std::make_shared<detail::FieldData>(detail::FieldData::of(field));
    const Real mantissa(divisor.mantissa());
    for (double& cell : divided->cells)
        cell /= divisor.mantissa();
    for (Real& cell : divided->wideCells)
        cell = cell / mantissa;
    divided->peak = divided->peak / mantissa;
    divided->exponent -= divisor.exponent();
    return Field(divided);
}

Field buildField(Region region, std::span<const std::pair<Square, Real>> values)
{
    auto field = std::make_shared<detail::FieldData>(detail::FieldData{Layout(region, {}, false)});
    const auto cells = static_cast<std::size_t>(field->layout.end());
    if (std::ranges::all_of(values,
                            [](const auto& entry) { return std::abs(entry.second.exponent()) < 1000; }))
        field->cells.resize(cells);
    else
        field->wideCells.resize(cells);
    for (const auto& [square, value] : values)
        field->set(field->layout.cell(square), value);
    return Field(field);
}

} // namespace knightfall
