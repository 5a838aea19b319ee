#include "core/frames/frame.h"

#include "core/scenario/notation.h"

namespace knightfall {
namespace {

Outcome<ExactLayers> exactLayersFor(const Layers& layers, const Outcome<ExactReply>& reply)
{
    if (!reply)
        return Outcome<ExactLayers>::missingLike(reply);
    const int move = layers.layer.move();
    const Needs& has = reply->request.needs;
    const Needs& wants = layers.request.needs;
    if (has.fractions != wants.fractions)
        return {};
    if (move > reply->lastMove)
        return Outcome<ExactLayers>::absent("exact answers stop at move " + grouped(reply->lastMove) +
                                            " here");
    const bool hasAllParts = (has.exactSurvival || !wants.exactSurvival) && (has.paths || !wants.paths);
    if (reply->layers && reply->request.move == move && hasAllParts)
        return *reply->layers;
    return {};
}

} // namespace

Curve curveFor(const Request& request, Scenario scenario, const Progress& progress,
               const std::function<void(const Curve&)>& onPoint)
{
    const CurveNeeds& needs = request.needs.curve.value();
    scenario.moves = request.movesOfCurve(scenario.moves);
    return needs.answers ? curveOfAnswers(scenario, *needs.answers, progress, onPoint)
                         : distancesFromStationary(scenario, progress);
}

bool Frame::isFinished() const
{
    const bool hasCurve =
        !request.needs.curve ||
        (curve ? (*curve)->isComplete && (*curve)->moves == request.movesOfCurve(scenario->moves)
               : !curve.isPending());
    return move() == request.move && history->complete() && !exact.isPending() && longRun.isFinal && hasCurve;
}

Frame assembleFrame(const Layers& layers, const Outcome<ExactReply>& exact, const LongRunParts& longRun,
                    const Outcome<SharedCurve>& curve)
{
    const LongRunNeeds& needs = layers.request.needs.longRun;
    return {layers, exactLayersFor(layers, exact), longRun.needs == needs ? longRun : LongRunParts{needs},
            curve};
}

} // namespace knightfall
