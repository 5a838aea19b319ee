#pragma once

#include "core/questions/answers.h"

namespace knightfall {

/// What an answer's exact part is to be.
enum class ExactPart { None, Fraction, Paths };

/// Throws what `Answerer::answer()` would throw, without doing the work.
void validate(const Scenario& scenario, const Question& question, ExactPart part);

/// Answers questions about the scenario's last move and its long run, and works out what they share only
/// once.
class Answerer {
public:
    /// It refers to `scenario`. Throws `InputError` if that is not valid.
    explicit Answerer(const Scenario& scenario) : m_scenario(scenario), m_rules(scenario) {}

    /// An infinite answer has no exact part.
    [[nodiscard]] Answer answer(const Question& question, ExactPart part, const Progress& progress = {});

private:
    const Layer& lastLayer(bool keepsTinySquares, const Progress& progress);
    const ExactMove& lastExactMove(ExactPart part, const Progress& progress);

    const Scenario& m_scenario;
    Rules m_rules;
    std::optional<Layer> m_layer;
    bool m_hasTinySquares = false;
    std::map<ExactPart, ExactMove> m_exactMoves;
    LongRunCache<Wide> m_longRun;
    LongRunCache<mpq_class> m_exactLongRun;
};

} // namespace knightfall
