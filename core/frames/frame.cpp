#include "core/frames/frame.h"

#include "core/scenario/notation.h"

namespace knightfall {
namespace {

Outcome<ExactLayers> exactLayersFor(const Layers& layers, const Outcome<ExactReply>& reply)
{
    if (!reply)
        return Outcome<ExactLayers>::missingLike(reply);
    const int move = layers.layer.move();
    if (reply->request.needs.exact != layers.request.needs.exact)
        return {};
    if (move > reply->lastMove)
        return Outcome<ExactLayers>::absent("exact answers stop at move " + grouped(reply->lastMove) +
                                            " here");
    if (reply->layers && reply->request.move == move)
        return *reply->layers;
    return {};
}

Outcome<Answer> longRunAnswer(const LongRunParts& parts, const Question& question)
{
    if (!parts.answer || !question.modulus)
        return parts.answer;
    if (!parts.isFinal)
        return {};
    const Answer& answer = *parts.answer;
    if (!answer.amount.exact && !answer.amount.value.isInfinite())
        return Outcome<Answer>::absent("a residue needs the fraction, which is limited to " +
                                       grouped(limits::exactLongRunSquares) + " squares");
    return modulo(answer, *question.modulus);
}

} // namespace

Curve curveFor(const Request& request, Scenario scenario, const Progress& progress,
               const std::function<void(const Curve&)>& onPoint)
{
    const auto* varied = std::get_if<VariedQuestion>(&request.needs.curve.value());
    scenario.moves = request.movesOfCurve(scenario.moves);
    return varied != nullptr ? curveOfAnswers(scenario, *varied, progress, onPoint)
                             : distancesFromStationary(scenario, progress);
}

Outcome<Answer> Frame::answerTo(const Question& question) const
{
    if (isLongRun(question.ask))
        return longRunAnswer(longRun, question);
    const ExactLayers* whole = exactIn(question.tally);
    if (whole == nullptr && needsWholeNumbers(question))
        return exact ? Outcome<Answer>() : Outcome<Answer>::missingLike(exact);
    return answerFrom(question, {*scenario, *rules, &layer, whole});
}

bool Frame::isFinished() const
{
    const bool isCurveWhole =
        curve && (*curve)->isComplete && (*curve)->moves == request.movesOfCurve(scenario->moves);
    const bool isCurveRefused = !curve && !curve.isPending();
    const bool hasCurve = !request.needs.curve || isCurveWhole || isCurveRefused;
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
