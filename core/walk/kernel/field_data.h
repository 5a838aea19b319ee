#pragma once

#include "core/scenario/rules.h"
#include "core/walk/kernel/layout.h"

#include <knightfall/layer.h>

#include <vector>

namespace knightfall::detail {

/// A square's value is its cell × 2^`exponent`. Cells that are not held are 0.
struct FieldData {
    Layout layout;
    /// The squares that have a value. The layout may hold more.
    Region region = layout.region();
    /// Null unless a stepper made the field.
    std::shared_ptr<const Rules> rules{};
    int phase = 0;
    int exponent = 0;
    /// The first cell that is held.
    Cell first = 0;
    /// Only one of these is filled: `wideCells` if the values span more than a double's range.
    std::vector<double> cells{};
    std::vector<Real> wideCells{};
    /// The largest finite cell.
    Real peak{};

    [[nodiscard]] static const FieldData& of(const Field& field) { return *field.m_data; }
    [[nodiscard]] bool isWide() const { return !wideCells.empty(); }
    [[nodiscard]] Cell end() const { return first + (isWide() ? std::ssize(wideCells) : std::ssize(cells)); }

    [[nodiscard]] Real get(Cell cell) const
    {
        const auto index = static_cast<std::size_t>(cell - first);
        return isWide() ? wideCells[index] : Real(cells[index]);
    }

    void set(Cell cell, Real value)
    {
        const auto index = static_cast<std::size_t>(cell - first);
        if (isWide())
            wideCells[index] = value;
        else
            cells[index] = value.toDouble();
        peak = value.isInfinite() ? peak : std::max(peak, value);
    }
};

} // namespace knightfall::detail
