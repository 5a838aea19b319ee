#pragma once

#include "core/questions/answers.h"

#include <knightfall/long_run.h>

namespace knightfall {

/// Throws an `InputError` that says why, if the answer has no number.
void requireNumber(const Answer& answer, const Question& question, const Scenario& scenario);

struct SolvedLongRun {
    LongRun run;
    /// The expected moves, with room for any size. They are infinite only if the walk may never end.
    Real mean;
};

/// What `longRun()` works out, with a progress for each of its two phases.
[[nodiscard]] SolvedLongRun solveLongRun(const Scenario& scenario, const Progress& ofMoves,
                                         const Progress& ofDecayRate);

/// Answers questions about a scenario's last move and its long run. Work that several need is done once.
class Answerer {
public:
    /// `scenario` must outlive the answerer. Throws `InputError` if the scenario is not valid.
    explicit Answerer(const Scenario& scenario) : m_scenario(scenario), m_rules(scenario) {}

    /// An infinite answer has no exact part. Throws what `validate()` and `requireNumber()` throw.
    [[nodiscard]] Answer answer(const Question& question, Digits digits, const Progress& progress = {});
    /// As `answer()`, but an answer without a number is returned, and not refused.
    [[nodiscard]] Answer answerIfAny(const Question& question, Digits digits, const Progress& progress = {});

private:
    const Layer& lastLayer(bool keepsTinySquares, const Progress& progress);
    const ExactMove& lastExactMove(const Question& question, const Progress& progress);

    const Scenario& m_scenario;
    Rules m_rules;
    std::optional<Layer> m_layer;
    bool m_hasTinySquares = false;
    /// The last move in whole numbers, for each tally and each modulus of paths that has been asked for.
    std::map<std::pair<Tally, std::optional<std::int64_t>>, ExactMove> m_exactMoves;
    LongRunCache m_longRun;
};

} // namespace knightfall
