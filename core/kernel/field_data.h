#pragma once

#include "core/kernel/layout.h"

#include <knightfall/layer.h>

#include <vector>

namespace knightfall::detail {

/// A square's value is its cell × 2^`exponent`. Cells that are not held are 0.
struct FieldData {
    Layout layout;
    int phase = 0;
    int exponent = 0;
    /// The cell that `cells` starts with.
    Cell first = 0;
    std::vector<double> cells{};
    /// The largest finite cell.
    double peak = 0;

    [[nodiscard]] static const FieldData& of(const Field& field) { return *field.m_data; }
    [[nodiscard]] Cell end() const { return first + std::ssize(cells); }
    [[nodiscard]] double& operator[](Square square)
    {
        return cells[static_cast<std::size_t>(layout.cell(square) - first)];
    }
};

} // namespace knightfall::detail
