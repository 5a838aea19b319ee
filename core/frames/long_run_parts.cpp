#include "core/frames/long_run_parts.h"

#include <cmath>

namespace knightfall {
namespace {

/// Unasked, a fraction is worked out only if that takes about as long as painting a picture does.
bool isSolvedExactly(const Chain& chain, Fractions fractions)
{
    // The denominator is at most the product of the squares' total weights, and the work grows as the cube of
    // its length.
    constexpr double mostBitsUnasked = 1000;
    double bits = 0;
    for (Node node = 0; node < chain.size(); ++node)
        bits += std::log2(static_cast<double>(chain.total(node)));
    return chain.size() <= limits::exactLongRunSquares &&
           (fractions == Fractions::Asked || bits <= mostBitsUnasked);
}

/// Sets the answer and the goals' chances, as far as `parts` needs them.
void addAnswers(LongRunCache& cache, LongRunParts& parts, bool isExact, const Progress& progress)
{
    const LongRunNeeds& needs = parts.needs;
    const AnswerInputs inputs{.scenario = cache.scenario(),
                              .rules = cache.rules(),
                              .longRun = &cache,
                              .isLongRunExact = isExact,
                              .progress = progress};
    if (needs.question)
        parts.answer = answerFrom(*needs.question, inputs);
    if (!needs.goalChances || (isExact && needs.fractions == Fractions::Unasked))
        return;
    auto goals = std::make_shared<std::map<Square, Amount>>();
    for (const Square goal : cache.scenario().goals)
        (*goals)[goal] = answerFrom({Ask::EverReached, {goal}}, inputs).amount;
    parts.goals = goals;
}

} // namespace

LongRunParts LongRunParts::givenUp(const std::string& reason) const
{
    LongRunParts parts = *this;
    if (map.isPending())
        parts.map = Outcome<LongRunLayer>::absent(reason);
    if (answer.isPending())
        parts.answer = Outcome<Answer>::absent(reason);
    if (furtherAnswers.isPending())
        parts.furtherAnswers = Outcome<std::map<Ask, Answer>>::absent(reason);
    parts.isFinal = true;
    return parts;
}

LongRunParts roundedLongRun(LongRunCache& cache, const Scenario& scenario, const LongRunNeeds& needs,
                            const Progress& progress)
{
    cache.setScenario(scenario);
    LongRunParts parts{needs};
    if (needs.map)
        parts.map = cache.layer(*needs.map, progress);
    addAnswers(cache, parts, false, progress);
    return parts;
}

LongRunParts finishedLongRun(LongRunCache& cache, LongRunParts parts, const Progress& progress)
{
    parts.isFinal = true;
    const LongRunNeeds needs = parts.needs;
    const Scenario& scenario = cache.scenario();
    std::map<Ask, Answer> further;
    for (const Ask ask : needs.furtherQuestions)
        further[ask] = answerFrom(
            {ask}, {.scenario = scenario, .rules = cache.rules(), .longRun = &cache, .progress = progress});
    parts.furtherAnswers = further;

    const bool areAsked = needs.fractions == Fractions::Asked;
    if (!needs.question && !areAsked)
        return parts;
    if (!isSolvedExactly(Chain::from(cache.rules(), startsOf(scenario), progress), needs.fractions))
        return parts;

    if (areAsked && needs.map &&
        (!isForEveryStart(*needs.map) || countOfPossibleStarts(scenario) <= limits::exactLongRunSquares)) {
        const auto values = cache.map<mpq_class>(*needs.map, progress).finite;
        LongRunLayer layer = *parts.map;
        layer.exact = std::make_shared<std::map<Square, mpq_class>>(values.begin(), values.end());
        parts.map = layer;
    }
    addAnswers(cache, parts, true, progress);
    return parts;
}

LongRunParts finalLongRun(const Scenario& scenario, const LongRunNeeds& needs, const Progress& progress)
{
    const bool isExact =
        needs.fractions == Fractions::Asked && countOfPossibleStarts(scenario) <= limits::exactLongRunSquares;
    LongRunCache cache;
    const LongRunParts rounded =
        roundedLongRun(cache, scenario, needs, isExact ? heldAt(progress, 0) : progress);
    return finishedLongRun(cache, rounded, isExact ? progress : heldAt(progress, 1));
}

} // namespace knightfall
