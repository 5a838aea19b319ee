#pragma once

#include "core/frames/exact_maker.h"
#include "core/frames/layer_maker.h"
#include "core/frames/long_run_parts.h"
#include "core/frames/outcome.h"

namespace knightfall {

using SharedCurve = std::shared_ptr<const Curve>;

/// The curve that `request` needs. Throws `InputError` if the scenario has none such. `onPoint` is as for
/// `curveOfAnswers()`.
[[nodiscard]] Curve curveFor(const Request& request, Scenario scenario, const Progress& progress,
                             const std::function<void(const Curve&)>& onPoint = {});

/// All the numbers of one move. It carries its own scenario, so the heatmap, the answer and an export
/// cannot disagree. Cheap to copy, and never changed once it is assembled.
struct Frame : Layers {
    Outcome<ExactLayers> exact;
    LongRunParts longRun;
    /// Pending unless a curve is needed. Until the right curve is there, this may be that of another move.
    Outcome<SharedCurve> curve{};

    [[nodiscard]] int move() const { return layer.move(); }
    [[nodiscard]] const Totals& totals() const { return layer.totals(); }
    /// The size of `region`.
    [[nodiscard]] Board board() const { return region.size; }
    [[nodiscard]] bool hasGoals() const { return !scenario->goals.empty(); }

    /// Whether the frame's whole numbers are chances or paths.
    [[nodiscard]] Tally tally() const { return request.needs.exact.tally; }
    /// Null unless the whole numbers are there, and are of the `wanted` tally.
    [[nodiscard]] const ExactLayers* exactIn(Tally wanted) const
    {
        return exact && tally() == wanted ? &*exact : nullptr;
    }

    /// The answer at this move, or with no limit on moves if the request needed that. A count or a residue is
    /// missing as long as the whole numbers are.
    [[nodiscard]] Outcome<Answer> answerTo(const Question& question) const;

    /// Whether the frame is of the requested move, the whole walk is known, and no part is still to come.
    [[nodiscard]] bool isFinished() const;
};

/// Joins the latest of each part, which must all be of one scenario. Parts of another request count
/// as pending. The window, the exports and the tests all get their frames from here.
[[nodiscard]] Frame assembleFrame(const Layers& layers, const Outcome<ExactReply>& exact,
                                  const LongRunParts& longRun, const Outcome<SharedCurve>& curve = {});

} // namespace knightfall
