#include "core/questions/answerer.h"

#include "core/long_run/solver/solvers.h"
#include "core/walk/exact_limit.h"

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

void validate(const Scenario& scenario, const Question& question, ExactPart part, std::int64_t modulus)
{
    const QuestionKind& kind = kindOf(question.ask);
    if (part == ExactPart::Paths && question.ask == Ask::GivenSurvival)
        throw InputError("a chance given survival is no count of paths; ask for one of the two");
    if (part == ExactPart::Fraction && !kind.hasFraction)
        throw InputError(std::string(kind.name) +
                         " has no fraction: it is an eigenvalue, and seldom rational");
    if (part == ExactPart::Paths && !kind.hasLastMove)
        throw InputError("paths cannot be counted for " + std::string(kind.name) +
                         ", which has no limit on moves; ask on-board, lost or reached");
    validate(scenario, question);
    if (part == ExactPart::None)
        return;
    if (part == ExactPart::Paths && modulus > 0)
        requireResidueLimit(scenario);
    else if (kind.hasLastMove)
        requireExactLimit(scenario);
    else
        requireExactSize(Chain::from(Rules(scenario), startsOf(scenario), {}).size());
}

Answer Answerer::answerIfAny(const Question& question, ExactPart part, const Progress& progress)
{
    validate(m_scenario, question, part, m_modulus);
    const bool isExact = part != ExactPart::None;
    AnswerInputs inputs{.scenario = m_scenario,
                        .rules = m_rules,
                        .longRun = &m_longRun,
                        .isLongRunExact = isExact,
                        .progress = progress};
    if (kindOf(question.ask).hasLastMove) {
        // Beside exact numbers, rounded ones take no time.
        inputs.layer =
            &lastLayer(needsTinySquares(question, m_scenario), isExact ? heldAt(progress, 0) : progress);
        inputs.exactMove = isExact ? &lastExactMove(part, progress) : nullptr;
    } else {
        m_longRun.setScenario(m_scenario);
    }
    return answerFrom(question, inputs);
}

Answer Answerer::answer(const Question& question, ExactPart part, const Progress& progress)
{
    Answer found = answerIfAny(question, part, progress);
    if (found.remark == Remark::NoSurvivor)
        throw InputError("no walk survives to move " + std::to_string(m_scenario.moves) +
                         ", so there is no chance given that it did");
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

const ExactMove& Answerer::lastExactMove(ExactPart part, const Progress& progress)
{
    const auto tally = part == ExactPart::Paths ? ExactWalk::Tally::Paths : ExactWalk::Tally::Chances;
    if (!m_exactMoves.contains(part))
        m_exactMoves.emplace(part, ExactMove::of(solveExactly(m_scenario, progress, tally,
                                                              part == ExactPart::Paths ? m_modulus : 0)));
    return m_exactMoves.at(part);
}

Real answerTo(const Scenario& scenario, const Question& question, const Progress& progress)
{
    return Answerer(scenario).answer(question, ExactPart::None, progress).amount.value;
}

std::optional<mpq_class> exactAnswerTo(const Scenario& scenario, const Question& question,
                                       const Progress& progress)
{
    const auto exact = Answerer(scenario).answer(question, ExactPart::Fraction, progress).amount.exact;
    return exact ? std::optional(exact->reduced()) : std::nullopt;
}

mpz_class countPaths(const Scenario& scenario, const Question& question, const Progress& progress)
{
    return Answerer(scenario).answer(question, ExactPart::Paths, progress).amount.exact.value().count;
}

LongRun longRun(const Scenario& scenario, const Progress& ofMoves, const Progress& ofDecayRate)
{
    LongRunCache cache;
    cache.setScenario(scenario);
    const Chain chain = Chain::from(cache.rules(), startsOf(scenario), ofMoves);
    LongRun run{.decayRate = 1, .canEnd = cache.fromStart<Wide>(TimeShares::Skip, ofMoves, &chain).canEnd()};
    run.lifetime =
        answerFrom({Ask::ExpectedMoves}, {.scenario = scenario, .rules = cache.rules(), .longRun = &cache})
            .amount.value;
    // The decay rate needs the memory.
    cache = {};
    if (!run.lifetime.isInfinite()) {
        run.expectedMoves = run.lifetime.toDouble();
        run.decayRate = decayRate(chain, ofDecayRate);
    }
    return run;
}

LongRun longRun(const Scenario& scenario, const Progress& progress)
{
    return longRun(scenario, heldAt(progress, 0), progress);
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
