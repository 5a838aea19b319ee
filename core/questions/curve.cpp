#include "core/questions/curve.h"

#include "core/numbers/progress_part.h"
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
        validate(varied.scenario, varied.question, digits);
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

void VariedQuestion::forEachAnswer(const Scenario& scenario, const Progress& progress,
                                   const std::function<void(int, const Answer&)>& visit) const
{
    validateFor(scenario);
    const std::vector<int> values = variation.values();
    const auto count = static_cast<double>(values.size());
    for (double done = 0; const int value : values) {
        const Progress own = partOf(progress, done / count, (done + 1) / count);
        ++done;
        tell(own, 0);
        const Case asked = at(value, scenario);
        visit(value, Answerer(asked.scenario).answerIfAny(asked.question, digits, own));
    }
}

Curve curveOfAnswers(const Scenario& scenario, const VariedQuestion& varied, const Progress& progress,
                     const std::function<void(const Curve&)>& onPoint)
{
    Curve curve{.moves = scenario.moves};
    const auto addPresentPoint = [&] {
        const std::optional<double> place = varied.variation.presentIn(scenario);
        if (!place)
            return;
        const Answer answer =
            Answerer(scenario).answerIfAny(varied.question, Digits::Decimals, heldAt(progress, 0));
        if (answer.hasNumber())
            curve.present = {*place, answer.amount};
    };
    varied.forEachAnswer(scenario, progress, [&](int value, const Answer& answer) {
        // The present point waits for the first answer, so that every refusal comes before any work.
        if (value == varied.variation.first)
            addPresentPoint();
        if (answer.hasNumber())
            curve.points.push_back({varied.variation.numberOf(value), answer.amount});
        if (onPoint)
            onPoint(curve);
    });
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
