#include "core/engine/frame.h"

#include "core/model/notation.h"

namespace knightfall {
namespace {

Outcome<ExactLayers> exactLayersFor(const Layers& layers, const Outcome<ExactReply>& reply)
{
    if (!reply)
        return Outcome<ExactLayers>::missingLike(reply);
    const int move = layers.layer.move();
    if (move > reply->lastMove)
        return Outcome<ExactLayers>::absent("exact answers stop at move " + grouped(reply->lastMove) +
                                            " here");
    const bool hasAllParts = reply->request.needs.exactSurvival || !layers.request.needs.exactSurvival;
    if (reply->layers && reply->request.move == move && hasAllParts)
        return *reply->layers;
    return {};
}

} // namespace

bool Frame::isFinished() const
{
    return move() == request.move && history->complete() && !exact.isPending() && !lifetimes.isPending();
}

Frame assembleFrame(const Layers& layers, const Outcome<ExactReply>& exact,
                    const Outcome<Lifetimes>& lifetimes)
{
    return {layers, exactLayersFor(layers, exact),
            layers.request.needs.lifetimes ? lifetimes
                                           : Outcome<Lifetimes>::absent("lifetimes were not asked for")};
}

} // namespace knightfall
