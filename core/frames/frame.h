#pragma once

#include "core/frames/exact_maker.h"
#include "core/frames/layer_maker.h"
#include "core/frames/long_run_parts.h"
#include "core/frames/outcome.h"

namespace knightfall {

/// All the numbers of one move. It carries its own scenario, so the heatmap, the answer and an export
/// cannot disagree. Cheap to copy, and never changed once it is assembled.
struct Frame : Layers {
    Outcome<ExactLayers> exact;
    LongRunParts longRun;

    [[nodiscard]] int move() const { return layer.move(); }
    [[nodiscard]] const Totals& totals() const { return layer.totals(); }
    /// The size of `region`.
    [[nodiscard]] Board board() const { return region.size; }
    [[nodiscard]] bool hasGoals() const { return !scenario->goals.empty(); }

    /// Whether it is of the requested move, the whole walk is known, and nothing more is on its way.
    [[nodiscard]] bool isFinished() const;
};

/// Joins the latest of each part, which must all be of one scenario. Parts of another request count
/// as pending. The window, the exports and the tests all get their frames from here.
[[nodiscard]] Frame assembleFrame(const Layers& layers, const Outcome<ExactReply>& exact,
                                  const LongRunParts& longRun);

} // namespace knightfall
