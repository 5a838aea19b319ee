#include "core/questions/answerer.h"

#include "core/long_run/solver/solvers.h"

#include <knightfall/walk.h>

namespace knightfall {
namespace {

Field fieldOfMap(LongRunMap map, const Scenario& scenario, const Progress& progress)
{
    LongRunCache cache;
    cache.setScenario(scenario);
    return cache.layer(map, progress).field;
}

} // namespace

void requireNumber(const Answer& answer, const Question& question, const Scenario& scenario)
{
    if (answer.remark == Remark::NoSurvivor)
        throw InputError("no walk survives to move " + std::to_string(scenario.moves) +
                         ", so there is no chance given that it did");
    if (answer.remark == Remark::NoResidue)
        throw InputError("the fraction has no residue modulo " + std::to_string(question.modulus.value()) +
                         ", which shares a factor with its denominator; use a large prime");
}

Answer Answerer::answerIfAny(const Question& question, Digits digits, const Progress& progress)
{
    validate(m_scenario, question, digits);
    const bool isExact = digits == Digits::Fractions || needsWholeNumbers(question);
    AnswerInputs inputs{.scenario = m_scenario,
                        .rules = m_rules,
                        .longRun = &m_longRun,
                        .isLongRunExact = isExact,
                        .progress = progress};
    if (isLongRun(question.ask)) {
        m_longRun.setScenario(m_scenario);
        return answerFrom(question, inputs);
    }
    // Beside exact numbers, rounded ones take no time.
    if (question.tally == Tally::Chances)
        inputs.layer =
            &lastLayer(needsTinySquares(question, m_scenario), isExact ? heldAt(progress, 0) : progress);
    if (isExact)
        inputs.exactMove = &lastExactMove(question, progress);
    return answerFrom(question, inputs);
}

Answer Answerer::answer(const Question& question, Digits digits, const Progress& progress)
{
    Answer found = answerIfAny(question, digits, progress);
    requireNumber(found, question, m_scenario);
    return found;
}

const Layer& Answerer::lastLayer(bool keepsTinySquares, const Progress& progress)
{
    if (m_layer && (m_hasTinySquares || !keepsTinySquares))
        return *m_layer;
    Walk walk(m_scenario, 0, keepsTinySquares ? Walk::TinySquares::Kept : Walk::TinySquares::MayVanish);
    while (walk.step())
        tell(progress, static_cast<double>(walk.move()) / m_scenario.moves);
    m_hasTinySquares = keepsTinySquares;
    return m_layer.emplace(walk.layer());
}

const ExactMove& Answerer::lastExactMove(const Question& question, const Progress& progress)
{
    const std::optional<std::int64_t> modulus =
        question.tally == Tally::Paths ? question.modulus : std::nullopt;
    const std::pair key(question.tally, modulus);
    if (!m_exactMoves.contains(key)) {
        ExactMove move =
            ExactMove::of(solveExactly(m_scenario, progress, question.tally, modulus.value_or(0)));
        move.modulus = modulus;
        m_exactMoves.emplace(key, std::move(move));
    }
    return m_exactMoves.at(key);
}

Real answerTo(const Scenario& scenario, const Question& question, const Progress& progress)
{
    return Answerer(scenario).answer(question, Digits::Decimals, progress).amount.value;
}

std::optional<mpq_class> exactAnswerTo(const Scenario& scenario, const Question& question,
                                       const Progress& progress)
{
    const auto exact = Answerer(scenario).answer(question, Digits::Fractions, progress).amount.exact;
    return exact ? std::optional(exact->reduced()) : std::nullopt;
}

mpz_class countPaths(const Scenario& scenario, const Question& question, const Progress& progress)
{
    Question counting = question;
    counting.tally = Tally::Paths;
    return exactAnswerTo(scenario, counting, progress).value().get_num();
}

SolvedLongRun solveLongRun(const Scenario& scenario, const Progress& ofMoves, const Progress& ofDecayRate)
{
    LongRunCache cache;
    cache.setScenario(scenario);
    const Chain chain = Chain::from(cache.rules(), startsOf(scenario), ofMoves);
    LongRun run{.decayRate = 1, .canEnd = cache.fromStart<Wide>(TimeShares::Skip, ofMoves, &chain).canEnd()};
    const Real mean =
        answerFrom({Ask::ExpectedMoves}, {.scenario = scenario, .rules = cache.rules(), .longRun = &cache})
            .amount.value;
    // The decay rate needs the memory.
    cache = {};
    if (!mean.isInfinite()) {
        run.expectedMoves = mean.toDouble();
        run.decayRate = decayRate(chain, ofDecayRate);
    }
    return {run, mean};
}

LongRun longRun(const Scenario& scenario, const Progress& progress)
{
    return solveLongRun(scenario, heldAt(progress, 0), progress).run;
}

Field lifetimes(const Scenario& scenario, const Progress& progress)
{
    return fieldOfMap(LongRunMap::Lifetime, scenario, progress);
}

Field reachChances(const Scenario& scenario, const Progress& progress)
{
    return fieldOfMap(LongRunMap::Reach, scenario, progress);
}

Field expectedVisits(const Scenario& scenario, const Progress& progress)
{
    return fieldOfMap(LongRunMap::Visits, scenario, progress);
}

Field longRunShares(const Scenario& scenario, const Progress& progress)
{
    return fieldOfMap(LongRunMap::Share, scenario, progress);
}

} // namespace knightfall
