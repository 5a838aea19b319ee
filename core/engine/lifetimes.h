#pragma once

#include <knightfall/layer.h>
#include <knightfall/progress.h>

namespace knightfall {

/// The expected moves from every start. They hold for any scenario with the same rules.
struct Lifetimes {
    Field byStart;
    /// The smallest on any square that is no hole.
    Real least;
};

/// Throws what `lifetimes()` throws.
[[nodiscard]] Lifetimes solveLifetimes(const Scenario& scenario, const Progress& progress);

} // namespace knightfall
