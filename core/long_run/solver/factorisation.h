#pragma once

#include "core/long_run/solver/factors.h"

namespace knightfall {

/// Solves with a `ChainMatrix`: in doubles, and again in `Wide` where their range may not have been enough.
class Factorisation {
public:
    /// Whether the factors fit the memory that the long run may use, in doubles.
    [[nodiscard]] static bool fits(const EliminationPlan& plan);

    /// `plan` and `progress` must outlive the object.
    /// The constructor and `solve()` throw `InputError` past the memory limit.
    Factorisation(const EliminationPlan& plan, ChainMatrix matrix, const Progress& progress);

    /// As `Factors::leastPivot()`, or 0 if the factors are not complete.
    [[nodiscard]] double leastPivot() const;

    /// Every part of the solution must be above 0. Empty if the factors are not complete.
    [[nodiscard]] std::optional<std::vector<Wide>> solve(ChainDirection direction,
                                                         const std::vector<Wide>& given);

private:
    void widen();

    const EliminationPlan& m_plan;
    ChainMatrix m_matrix;
    const Progress& m_progress;
    /// Exactly one of these has a value.
    std::optional<Factors<double>> m_doubles;
    std::optional<Factors<Wide>> m_wide;
};

} // namespace knightfall
