#pragma once

#include "core/frames/outcome.h"
#include "core/frames/request.h"
#include "core/questions/answers.h"
#include "core/scenario/shared_scenario.h"

namespace knightfall {

struct LongRunLayer {
    Field field;
    /// The smallest value above 0, or 0 if there is none; and the largest finite one. Goals other than the
    /// start play no part.
    Real least;
    Real most{};
    /// The finite values above 0, if they are known as fractions.
    std::shared_ptr<const std::map<Square, mpq_class>> exact{};
};

/// What a frame has with no limit on moves. A part that is not needed stays pending. Cheap to copy.
struct LongRunParts {
    LongRunNeeds needs{};
    Outcome<LongRunLayer> map{};
    Outcome<Answer> answer{};
    /// Each goal's chance of ever being reached. Null until they are known.
    std::shared_ptr<const std::map<Square, Amount>> goals{};
    /// Whether nothing more is on its way.
    bool isFinal = needs.isEmpty();

    /// With every part that is still pending absent for `reason`.
    [[nodiscard]] LongRunParts givenUp(const std::string& reason) const;
};

/// Whether `map` has the same values in both scenarios.
[[nodiscard]] bool hasSameValues(LongRunMap map, const Scenario& a, const Scenario& b);

/// Solves the long run, and keeps what still holds for the next request. For one thread at a time.
class LongRunSource {
public:
    /// Throws `InputError` past the limits of the long run.
    [[nodiscard]] LongRunParts rounded(const SharedScenario& scenario, const LongRunNeeds& needs,
                                       const Progress& progress);
    /// Makes the latest `rounded()` final, with the fractions that `isSolvedExactly()` allows.
    [[nodiscard]] LongRunParts withFractions(LongRunParts parts, const Progress& progress);

private:
    /// Sets the answer, and the goals' chances, as far as `parts` needs them.
    void addAnswers(LongRunParts& parts, bool withFractions, const Progress& progress);

    SharedScenario m_scenario;
    LongRunCache<Wide> m_rounded;
    LongRunCache<mpq_class> m_exact;
    /// The latest map, so that a click does not build it again.
    std::optional<std::pair<LongRunMap, LongRunLayer>> m_layer;
};

} // namespace knightfall
