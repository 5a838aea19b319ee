#pragma once

#include "core/analysis/answers.h"
#include "core/engine/outcome.h"
#include "core/engine/request.h"
#include "core/engine/shared_scenario.h"

namespace knightfall {

/// A chance is 1 only if it is exactly that.
struct LongRunValue {
    Real value{};
    std::optional<mpq_class> exact{};
};

struct LongRunLayer {
    Field field;
    /// The smallest value above 0, or 0 if there is none; and the largest finite one, goals aside.
    Real least;
    Real mostOffGoals{};
    /// The finite values above 0, if they are known as fractions.
    std::shared_ptr<const std::map<Square, mpq_class>> exact{};
};

/// What a frame has with no limit on moves. A part that is not needed stays pending. Cheap to copy.
struct LongRunParts {
    LongRunNeeds needs{};
    Outcome<LongRunLayer> map{};
    Outcome<LongRunValue> answer{};
    /// Goals that cannot be reached are left out. Null until they are known.
    std::shared_ptr<const std::map<Square, LongRunValue>> goals{};
    /// Whether the question is about a share, and there is none because every walk ends.
    bool endsWithoutShare = false;
    /// Whether nothing more is on its way.
    bool isFinal = needs.isEmpty();

    /// With every part that is still pending absent for `reason`.
    [[nodiscard]] LongRunParts givenUp(const std::string& reason) const;
};

/// Solves the long run, and keeps what still holds for the next request. For one thread at a time.
class LongRunSource {
public:
    /// Throws `InputError` past the limits of the long run.
    [[nodiscard]] LongRunParts rounded(const SharedScenario& scenario, const LongRunNeeds& needs,
                                       const Progress& progress);
    /// Makes the latest `rounded()` final, with the fractions that involve no more than `mostSquares`
    /// squares.
    [[nodiscard]] LongRunParts withFractions(LongRunParts parts, int mostSquares, const Progress& progress);

private:
    /// What is known in one kind of number.
    template <typename Number>
    struct Known {
        std::map<LongRunMap, SquareValues<Number>> forEveryStart;
        std::optional<Outlook<Number>> outlook;
        bool hasShares = false;
    };

    template <typename Number>
    const Outlook<Number>& outlookIn(Known<Number>& known, const LongRunSolver<Number>& solver,
                                     const LongRunNeeds& needs, const Progress& progress);
    template <typename Number>
    const SquareValues<Number>& mapIn(Known<Number>& known, const LongRunSolver<Number>& solver,
                                      const LongRunNeeds& needs, const Progress& progress);

    SharedScenario m_scenario;
    Known<Wide> m_rounded;
    Known<mpq_class> m_exact;
    /// The latest map for every start, so that a click does not build it again.
    std::optional<std::pair<LongRunMap, LongRunLayer>> m_layer;
};

} // namespace knightfall
