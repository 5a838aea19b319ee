#pragma once

#include "core/frames/frame.h"

namespace knightfall {

/// Makes finished frames on the calling thread, for exports and tests. The window runs the same makers on
/// its workers instead, so that it can show each part as it comes.
class FrameMaker {
public:
    explicit FrameMaker(const Scenario& scenario);

    /// Does the work that all frames share: the survey of the whole walk, and the long run if it is
    /// needed. `frame()` does that too; calling this first gives it a progress of its own.
    /// Throws `InputError` if the long run is needed past its limits.
    void prepare(const Request& request, const Progress& progress = {});

    [[nodiscard]] Frame frame(const Request& request, const Progress& progress = {});

private:
    LayerMaker m_layers;
    ExactMaker m_exact;
    LongRunParts m_longRun;
    std::optional<CurveNeeds> m_curveNeeds;
    Outcome<SharedCurve> m_curve;
};

} // namespace knightfall
