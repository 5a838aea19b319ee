#include "core/questions/curve.h"

#include "core/numbers/progress_part.h"
#include "core/questions/answerer.h"
#include "core/scenario/starts.h"

#include <knightfall/long_run.h>
#include <knightfall/walk.h>

#include <cmath>

namespace knightfall {

VariedQuestion::Case VariedQuestion::at(int value, const Scenario& scenario) const
{
    try {
        Case varied{variation.appliedTo(scenario, value), question};
        if (isAboutTheStart)
            varied.question.on = startSquares(varied.scenario);
        validate(varied.scenario, varied.question);
        return varied;
    } catch (const InputError& error) {
        throw InputError((variation.move ? "with a chance of " : "with a side of ") +
                         variation.textOf(value) + ", " + error.what());
    }
}

void VariedQuestion::validateFor(const Scenario& scenario) const
{
    for (const int value : variation.values())
        std::ignore = at(value, scenario);
}

Curve curveOfAnswers(const Scenario& scenario, const VariedQuestion& varied, const Progress& progress,
                     const std::function<void(const Curve&)>& onPoint)
{
    const std::vector<int> values = varied.variation.values();
    varied.validateFor(scenario);

    const auto pointAt = [](double place, const VariedQuestion::Case& asked,
                            const Progress& own) -> std::optional<Curve::Point> {
        const Answer answer = Answerer(asked.scenario).answerIfAny(asked.question, ExactPart::None, own);
        return answer.remark == Remark::NoSurvivor ? std::nullopt
                                                   : std::optional(Curve::Point{place, answer.amount});
    };
    Curve curve{.moves = scenario.moves};
    if (const std::optional<double> present = varied.variation.presentIn(scenario))
        curve.present = pointAt(*present, {scenario, varied.question}, heldAt(progress, 0));
    const auto count = static_cast<double>(values.size());
    for (double done = 0; const int value : values) {
        const Progress own = partOf(progress, done / count, (done + 1) / count);
        ++done;
        tell(own, 0);
        if (const auto point = pointAt(varied.variation.numberOf(value), varied.at(value, scenario), own))
            curve.points.push_back(*point);
        if (onPoint)
            onPoint(curve);
    }
    curve.isComplete = true;
    return curve;
}

Curve distancesFromStationary(const Scenario& scenario, const Progress& progress)
{
    const Field shares = longRunShares(scenario, heldAt(progress, 0));
    const int stride = scenario.moves / 1000 + 1;
    Curve curve{.moves = scenario.moves, .isComplete = true};
    Walk walk(scenario);
    do {
        tell(progress, walk.move() / (scenario.moves + 1.0));
        if (walk.move() % stride != 0)
            continue;
        double sum = 0;
        forEachSquare(scenario.board, [&](Square square) {
            sum += std::abs(walk.at(square).toDouble() - shares.at(square).toDouble());
        });
        curve.points.push_back({1.0 * walk.move(), {Real(sum / 2)}});
    } while (walk.step());
    return curve;
}

} // namespace knightfall
