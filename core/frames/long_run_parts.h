#pragma once

#include "core/frames/outcome.h"
#include "core/frames/request.h"
#include "core/questions/answers.h"

namespace knightfall {

/// What a frame has with no limit on moves. A part that is not needed stays pending. Cheap to copy.
struct LongRunParts {
    LongRunNeeds needs{};
    Outcome<LongRunLayer> map{};
    Outcome<Answer> answer{};
    /// The answers to the further questions. Pending until the parts are final.
    Outcome<std::map<Ask, Answer>> furtherAnswers{};
    /// Each goal's chance of ever being reached. Null until the chances are known.
    std::shared_ptr<const std::map<Square, Amount>> goals{};
    /// Whether nothing more is on its way.
    bool isFinal = needs.isEmpty();

    /// A final copy, in which every part that was still pending is absent for `reason`.
    [[nodiscard]] LongRunParts givenUp(const std::string& reason) const;
};

/// The parts without fractions. It sets `cache` to `scenario`, and throws `InputError` past the long run's
/// limits.
[[nodiscard]] LongRunParts roundedLongRun(LongRunCache& cache, const Scenario& scenario,
                                          const LongRunNeeds& needs, const Progress& progress);

/// Makes the cache's latest rounded parts final, with the further answers, and the fractions that are asked
/// for or take little time.
[[nodiscard]] LongRunParts finishedLongRun(LongRunCache& cache, LongRunParts parts, const Progress& progress);

/// `roundedLongRun()` and then `finishedLongRun()`. `progress` measures the slower of the two.
[[nodiscard]] LongRunParts finalLongRun(const Scenario& scenario, const LongRunNeeds& needs,
                                        const Progress& progress);

} // namespace knightfall
