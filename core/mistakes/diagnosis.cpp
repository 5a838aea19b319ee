#include "core/mistakes/diagnosis.h"

#include "core/mistakes/suspects/suspects.h"
#include "core/numbers/progress_part.h"

#include <algorithm>
#include <cmath>

namespace knightfall {
namespace {

constexpr std::size_t fewestAttempts = 40;
constexpr std::ptrdiff_t fewestWrong = 3;

/// The last decimal place that the answers were rounded to, or else a tiny one.
double lastPlaceOf(std::span<const Attempt> attempts)
{
    for (const double place : {1e-5, 1e-6, 1e-7, 1e-8}) {
        const auto isMultiple = [place](const Attempt& attempt) {
            return !std::isfinite(attempt.got) || std::abs(std::remainder(attempt.got, place)) < place * 1e-4;
        };
        if (std::ranges::all_of(attempts, isMultiple))
            return place;
    }
    return 1e-9;
}

} // namespace

Evidence::Evidence(std::span<const Attempt> attempts)
    : m_attempts(attempts.begin(), attempts.end()), m_lastPlace(lastPlaceOf(attempts))
{
    std::ranges::sort(m_attempts, isSmaller, &Attempt::tried);
    std::stable_partition(m_attempts.begin(), m_attempts.end(),
                          [](const Attempt& attempt) { return !attempt.isRight(); });
}

std::optional<double> Evidence::answerTo(const Case& asked) const
{
    const auto found = std::ranges::find(m_attempts, asked, &Attempt::tried);
    return found == m_attempts.end() ? std::nullopt : std::optional(found->got);
}

bool Evidence::isExplainedBy(const MistakeModel& model) const
{
    std::ptrdiff_t explained = 0;
    for (const Attempt& attempt : m_attempts) {
        const std::optional<double> predicted = model(attempt.tried);
        if (!predicted)
            continue;
        // Six significant digits are what C++ prints unasked.
        const bool agrees = std::isfinite(*predicted) ? std::abs(attempt.got - *predicted) <=
                                                            m_lastPlace + 1e-5 * std::abs(*predicted)
                                                      : !std::isfinite(attempt.got);
        if (!agrees)
            return false;
        explained += attempt.isRight() ? 0 : 1;
    }
    return explained >= fewestWrong;
}

std::optional<Diagnosis> diagnose(std::span<const Attempt> attempts)
{
    if (attempts.size() < fewestAttempts || std::ranges::all_of(attempts, &Attempt::isRight))
        return std::nullopt;
    const Evidence evidence(attempts);
    std::optional<Diagnosis> found;
    for (const std::vector<Suspect>& suspects : {countingSuspects(), edgeSuspects(), memoSuspects(evidence),
                                                 moveSuspects(evidence), tableSuspects()}) {
        for (const Suspect& suspect : suspects) {
            const bool isFound = found && found->mistake == suspect.diagnosis.mistake;
            if (isFound || !evidence.isExplainedBy(suspect.model))
                continue;
            if (found)
                return std::nullopt;
            found = suspect.diagnosis;
        }
    }
    return found;
}

std::vector<Mistake> mistakesGiving(const Case& asked, const TypedNumber& answer, const Progress& progress)
{
    std::vector<Mistake> found;
    for (const std::vector<Suspect>& suspects :
         {countingSuspects(), edgeSuspects(), likelyMemoSuspects(asked), likelyMoveSuspects(),
          tableSuspects()}) {
        for (const auto& [diagnosis, model] : suspects) {
            tell(progress, 0);
            const bool isFound = std::ranges::count(found, diagnosis.mistake) > 0;
            if (!isFound && answer.isRounded(model(asked).value_or(NAN), 4))
                found.push_back(diagnosis.mistake);
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace knightfall
