#include "ui/check/checker.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace knightfall {
namespace {

/// How long each search for more evidence may go on, once the verdict is known.
constexpr std::chrono::seconds longestSearch{8};

/// A solution that is stuck with fewer moves than this is in an endless loop: 8⁵ calls take no time.
constexpr int fewestMovesToBeSlow = 6;

class Checker {
public:
    Checker(Solution& solution, std::chrono::milliseconds limit, const Progress& progress)
        : m_solution(solution), m_limit(limit), m_progress(progress), m_cases(trialCases(solution.coverage()))
    {
    }

    CheckReport check()
    {
        record(m_cases);
        if (!m_report.failure)
            return m_report;
        const Failure first = *m_report.failure;
        const Case failed = first.attempt.tried;
        if (first.reply.kind == Reply::Kind::TooLong || first.reply.kind == Reply::Kind::Flood) {
            if (first.reply.kind == Reply::Kind::TooLong && failed.moves >= fewestMovesToBeSlow)
                m_report.diagnosis = {Mistake::TooSlow};
        } else if (dependsOnEarlierCases(first.attempt)) {
            m_report.diagnosis = {Mistake::SharedState};
        } else {
            record(untriedStartsLike(failed));
            m_report.diagnosis = diagnose(m_report.attempts);
        }
        return m_report;
    }

private:
    void run(std::span<const Case> cases, const Solution::Listener& listener)
    {
        m_solution.run(cases, m_limit, listener, [this] {
            if (m_progress)
                m_progress(std::min(static_cast<double>(m_report.attempts.size()) /
                                        static_cast<double>(m_cases.size()),
                                    1.0));
        });
    }

    void record(std::span<const Case> cases)
    {
        if (cases.empty())
            return;
        std::optional<Failure>& failure = m_report.failure;
        QDeadlineTimer searchEnd(longestSearch);
        run(cases, [&](const Case& tried, const Reply& reply) {
            // That a wrong solution is slow as well says nothing of its mistake.
            if (failure && (reply.kind == Reply::Kind::TooLong || reply.kind == Reply::Kind::Flood))
                return false;
            if (!failure)
                searchEnd = QDeadlineTimer(longestSearch);
            const Attempt& attempt = m_report.attempts.emplace_back(Attempt{tried, reply.value});
            if (!attempt.isRight() && (!failure || isSmaller(tried, failure->attempt.tried)))
                failure = {attempt, reply};
            return !searchEnd.hasExpired();
        });
    }

    /// The answer to the last of `cases` in a run of its own, if the run gets that far.
    std::optional<double> lastAnswerTo(std::span<const Case> cases)
    {
        std::optional<double> last;
        run(cases, [&](const Case& tried, const Reply& reply) {
            if (tried == cases.back())
                last = reply.value;
            return true;
        });
        return last;
    }

    /// Whether the case is right alone twice, and wrong again in the same way after the same cases. An answer
    /// that is just random would pass neither test reliably.
    bool dependsOnEarlierCases(const Attempt& failed)
    {
        for (int round = 0; round < 2; ++round) {
            const Attempt alone{failed.tried, lastAnswerTo({&failed.tried, 1}).value_or(NAN)};
            if (!alone.isRight())
                return false;
        }
        const std::optional<double> again =
            lastAnswerTo({m_cases.begin(), std::ranges::find(m_cases, failed.tried) + 1});
        return again && (*again == failed.got || (std::isnan(*again) && std::isnan(failed.got)));
    }

    [[nodiscard]] std::vector<Case> untriedStartsLike(const Case& failed) const
    {
        std::vector<Case> untried;
        for (const Square start : squaresOf(failed.side)) {
            const Case other{failed.side, failed.moves, start};
            if (std::ranges::count(m_report.attempts, other, &Attempt::tried) == 0)
                untried.push_back(other);
        }
        return untried;
    }

    Solution& m_solution;
    std::chrono::milliseconds m_limit;
    const Progress& m_progress;
    std::vector<Case> m_cases;
    CheckReport m_report;
};

} // namespace

CheckReport checkSolution(Solution& solution, std::chrono::milliseconds limit, const Progress& progress)
{
    return Checker(solution, limit, progress).check();
}

} // namespace knightfall
