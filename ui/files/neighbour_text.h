#pragma once

#include "core/cases/neighbours.h"

#include <QString>

#include <optional>

namespace knightfall {

struct NeighbourCase {
    const Neighbour* problem = nullptr;
    Neighbour::Numbers numbers{};
};

/// The first case in `text`, if that calls the function of one of the problems next door, or gives a number
/// to each of its parameters and to no other name. The numbers may be outside the problem's limits.
[[nodiscard]] std::optional<NeighbourCase> neighbourCaseIn(const QString& text);

} // namespace knightfall
