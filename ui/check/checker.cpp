#include "ui/check/checker.h"
#include "ui/check/crash_report.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <climits>

namespace knightfall {
namespace {

/// How long each search for more evidence may go on, once the verdict is known.
constexpr std::chrono::seconds longestSearch{8};

/// So many wrong answers tell the known mistakes apart. The cases after them are the large and slow ones.
constexpr int enoughWrongAnswers = 300;

/// A solution that is stuck with fewer moves than this is in an endless loop: 8⁵ calls take no time.
constexpr int fewestMovesToBeSlow = 6;

class Checker {
public:
    Checker(Solution& solution, std::vector<ProblemCase> cases, std::chrono::milliseconds limit,
            const Progress& progress)
        : m_solution(solution), m_limit(limit), m_progress(progress), m_cases(std::move(cases))
    {
    }

    CheckReport check()
    {
        record(m_cases);
        if (m_report.failure && m_cases.size() > 1)
            investigate(*m_report.failure);
        else if (m_report.failure)
            replay(*m_report.failure);
        m_report.language = m_solution.language();
        m_report.notes = m_solution.notes();
        return m_report;
    }

private:
    /// Shrinks and diagnoses `failure`. It refers to the report's own, which `record()` may replace.
    void investigate(Failure& failure)
    {
        if (failure.reply.isExhausted()) {
            if (failure.attempt.tried.moves >= fewestMovesToBeSlow)
                m_report.findings = {{{Mistake::TooSlow}}, true};
            return;
        }
        if (dependsOnEarlierCases(failure.attempt)) {
            m_report.findings = {{{Mistake::SharedState}}, true};
            return;
        }
        const QDeadlineTimer searchEnd(longestSearch);
        for (std::optional<ProblemCase> before; before != failure.attempt.tried && !searchEnd.hasExpired();) {
            before = failure.attempt.tried;
            record(untried(casesJustBelow(*before, m_solution.coverage())), Search::UntilAFailure);
        }
        record(untried(everyStartLike(failure.attempt.tried)));
        m_report.findings = diagnose(m_report.attempts);

        const ProblemCase failed = failure.attempt.tried;
        run({&failed, 1}, [&failure](const ProblemCase&, const Reply& reply) {
            failure.reply.output = reply.output;
            return true;
        });
        replay(failure);
    }

    void replay(const Failure& failure)
    {
        if (!failure.attempt.tried.isClassic() || failure.reply.isExhausted())
            return;
        if (std::optional<CodeReplay> made =
                m_solution.replay(failure.attempt.tried.classic(), m_limit, [this] { poll(); }))
            m_report.replay = std::make_shared<CodeReplay>(std::move(*made));
    }

    /// After so many crashes in a row, a program that is started for each case has no more to tell.
    [[nodiscard]] int mostCrashes() const { return m_solution.coverage().isBrief ? 8 : INT_MAX; }

    void poll() const
    {
        if (m_progress)
            m_progress(std::min(
                static_cast<double>(m_report.attempts.size()) / static_cast<double>(m_cases.size()), 1.0));
    }

    void run(std::span<const ProblemCase> cases, const Solution::Listener& listener)
    {
        m_solution.run(cases, m_limit, listener, [this] { poll(); });
    }

    enum class Search { ForEvidence, UntilAFailure };

    void record(std::span<const ProblemCase> cases, Search search = Search::ForEvidence)
    {
        if (cases.empty())
            return;
        std::optional<Failure>& failure = m_report.failure;
        QDeadlineTimer searchEnd(longestSearch);
        int crashesInARow = 0;
        int wrongAnswers = 0;
        run(cases, [&](const ProblemCase& tried, const Reply& reply) {
            // Once a solution is known to be wrong, its being slow as well says nothing of its mistake.
            if (failure && reply.isExhausted())
                return false;
            if (m_cases.size() == 1)
                m_report.outputOfTheOneCase = reply.output;
            if (!failure)
                searchEnd = QDeadlineTimer(longestSearch);
            const TriedCase& attempt = m_report.attempts.emplace_back(tried, reply.value);
            if (!attempt.isRight() && (!failure || isSmaller(tried, failure->attempt.tried)))
                failure = {attempt, reply};
            crashesInARow = reply.kind == Reply::Kind::Crash ? crashesInARow + 1 : 0;
            wrongAnswers += attempt.isRight() ? 0 : 1;
            return !searchEnd.hasExpired() && !reply.isExhausted() && crashesInARow < mostCrashes() &&
                   wrongAnswers < (search == Search::ForEvidence ? enoughWrongAnswers : 1);
        });
    }

    /// The answer to the last of `cases` in a run of its own, if the run gets that far.
    std::optional<double> lastAnswerTo(std::span<const ProblemCase> cases)
    {
        std::optional<double> last;
        run(cases, [&](const ProblemCase& tried, const Reply& reply) {
            if (tried == cases.back())
                last = reply.value;
            return true;
        });
        return last;
    }

    /// Whether the case is right alone twice, and wrong again in the same way after the same cases. An answer
    /// that is just random would pass neither test reliably.
    bool dependsOnEarlierCases(const TriedCase& failed)
    {
        for (int round = 0; round < 2; ++round) {
            const TriedCase alone{failed.tried, lastAnswerTo({&failed.tried, 1}).value_or(NAN)};
            if (!alone.isRight())
                return false;
        }
        const std::optional<double> again =
            lastAnswerTo({m_cases.begin(), std::ranges::find(m_cases, failed.tried) + 1});
        return again && (*again == failed.got || (std::isnan(*again) && std::isnan(failed.got)));
    }

    [[nodiscard]] std::vector<ProblemCase> untried(std::vector<ProblemCase> cases) const
    {
        std::erase_if(cases, [this](const ProblemCase& each) {
            return std::ranges::count(m_report.attempts, each, &TriedCase::tried) > 0;
        });
        return cases;
    }

    Solution& m_solution;
    std::chrono::milliseconds m_limit;
    const Progress& m_progress;
    std::vector<ProblemCase> m_cases;
    CheckReport m_report;
};

} // namespace

std::optional<int> CheckReport::line() const
{
    return failure ? lineNamedIn(failure->reply.message) : std::nullopt;
}

CheckReport checkSolution(Solution& solution, std::chrono::milliseconds limit, const Progress& progress)
{
    return Checker(solution, trialCases(solution.coverage()), limit, progress).check();
}

CheckReport checkOneCase(Solution& solution, const Scenario& scenario, std::chrono::milliseconds limit,
                         const Progress& progress)
{
    const ProblemCase wanted = nearestCase(*solution.coverage().problem, scenario);
    if (!solution.coverage().allows(wanted))
        throw InputError("the judge that this solution is written for has no case " + wanted.text());
    return Checker(solution, {wanted}, limit, progress).check();
}

} // namespace knightfall
