#pragma once

#include "core/kernel/step_plan.h"
#include "core/walk/ledger.h"

#include <array>
#include <memory>
#include <vector>

namespace knightfall::detail {

/// The mass that each sink has absorbed so far, by phase and in the order of the plan's sinks.
struct AbsorbedMass {
    /// Amounts are held × 2^`bits`, so that they reach down to 1e-590.
    static constexpr int bits = 960;

    std::array<std::vector<double>, 2> byPhase;
};

struct LayerData {
    std::shared_ptr<const StepPlan> plan;
    int move = 0;
    Field onBoard;
    Ledger ledger;
    AbsorbedMass absorbed;
    /// What the sinks of the field's phase took in this move, in the units of its cells.
    std::vector<double> arrived;
};

} // namespace knightfall::detail
