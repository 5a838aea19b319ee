#pragma once

#include "core/walk/absorbed_mass.h"
#include "core/walk/ledger.h"

namespace knightfall::detail {

struct LayerData {
    std::shared_ptr<const StepPlan> plan;
    int move = 0;
    Field onBoard;
    Ledger ledger;
    AbsorbedMass absorbed;
    /// What the sinks of the field's phase took in this move, in the units of its cells.
    std::vector<Real> arrived;
};

} // namespace knightfall::detail
