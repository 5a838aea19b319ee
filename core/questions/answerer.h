#pragma once

#include "core/questions/answers.h"

#include <knightfall/long_run.h>

namespace knightfall {

/// What an answer's exact part is to be.
enum class ExactPart { None, Fraction, Paths };

/// Throws what `Answerer::answer()` would throw, without doing the work.
void validate(const Scenario& scenario, const Question& question, ExactPart part, std::int64_t modulus = 0);

/// `longRun()`, with a progress for each of its two phases.
[[nodiscard]] LongRun longRun(const Scenario& scenario, const Progress& ofMoves, const Progress& ofDecayRate);

/// Answers questions about a scenario's last move and its long run. Work that several need is done once.
class Answerer {
public:
    /// `scenario` must outlive it. Throws `InputError` if the scenario is not valid. With a `modulus`
    /// above 0, a count of paths is right only up to a multiple of it.
    explicit Answerer(const Scenario& scenario, std::int64_t modulus = 0)
        : m_scenario(scenario), m_rules(scenario), m_modulus(modulus)
    {
    }

    /// An infinite answer has no exact part. Throws `InputError` for a chance given survival where none
    /// survive.
    [[nodiscard]] Answer answer(const Question& question, ExactPart part, const Progress& progress = {});
    /// The same, but it tells of that case by `Remark::NoSurvivor`.
    [[nodiscard]] Answer answerIfAny(const Question& question, ExactPart part, const Progress& progress = {});

private:
    const Layer& lastLayer(bool keepsTinySquares, const Progress& progress);
    const ExactMove& lastExactMove(ExactPart part, const Progress& progress);

    const Scenario& m_scenario;
    Rules m_rules;
    std::int64_t m_modulus;
    std::optional<Layer> m_layer;
    bool m_hasTinySquares = false;
    std::map<ExactPart, ExactMove> m_exactMoves;
    LongRunCache m_longRun;
};

} // namespace knightfall
