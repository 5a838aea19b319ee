#include "ui/check/neighbour_check.h"

#include "core/numbers/progress_part.h"
#include "ui/check/crash_report.h"
#include "ui/check/harness.h"
#include "ui/check/source_solution.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"

#include <QDeadlineTimer>

namespace knightfall {
namespace {

Harness::Call callWith(const Neighbour::Numbers& numbers)
{
    Harness::Call call{.numbers = {}, .mostBytes = outputLimit({25, 100, {}})};
    for (const int number : numbers)
        call.numbers += std::to_string(number) + ' ';
    call.numbers.back() = '\n';
    return call;
}

QString causeOf(const NeighbourReport& report, const NeighbourReport::Failure& failure)
{
    if (failure.isRightAlone)
        return tr("The mistake: this case is right by itself, and wrong after others. Something outside the "
                  "function, such as a memo, keeps what an earlier case has left.");
    if (report.mistake == CountMistake::NoModulus)
        return tr("The mistake: the count is not reduced. The answer is wanted modulo 1000000007, so take "
                  "the remainder after each addition, the last one too.");
    if (report.mistake == CountMistake::Overflow)
        return tr("The mistake: a sum overflows before its remainder is taken. Three remainders together are "
                  "too much for 32 bits. Add them in 64 bits, or take the remainder after each addition.");
    if (failure.reply.kind == Reply::Kind::TooLong)
        return tr("Look for a recursion without a memo, or a loop that never ends.");
    return failure.reply.kind == Reply::Kind::Number
               ? tr("Paste the case into Explore to see the right counts, move by move.")
               : adviceOnLimit(failure.reply.kind);
}

} // namespace

const Neighbour* neighbourOfCode(const QString& source)
{
    for (const Neighbour& problem : neighbours()) {
        if (hasFunction(source, problem.function) && !judgeOfCode(source))
            return &problem;
    }
    return nullptr;
}

NeighbourReport checkNeighbour(const Neighbour& problem, const Language& language, const QString& source,
                               std::chrono::milliseconds limit, const Progress& progress)
{
    constexpr std::chrono::seconds longestSearchForEvidence{5};
    Harness harness(language, source, problem.function, problem.parameters.size());
    const std::vector<Neighbour::Numbers> trials = problem.trials();
    std::vector<Harness::Call> calls(trials.size());
    std::ranges::transform(trials, calls.begin(), callWith);

    NeighbourReport report{&problem};
    std::vector<CountAttempt> attempts;
    const auto poll = [&] {
        tell(progress, static_cast<double>(attempts.size()) / static_cast<double>(trials.size()));
    };
    QDeadlineTimer searchEnd(QDeadlineTimer::Forever);
    const auto record = [&](std::size_t place, const Reply& reply) {
        const CountAttempt& attempt =
            attempts.emplace_back(CountAttempt{problem.pathsOf(trials[place]), reply.value});
        if (!attempt.isRight() && !report.failure) {
            report.failure = {trials[place], attempt.expected(), reply};
            searchEnd = QDeadlineTimer(longestSearchForEvidence);
        }
        return !searchEnd.hasExpired();
    };
    harness.run(calls, limit, record, poll);

    if (report.failure && !report.failure->reply.isExhausted()) {
        NeighbourReport::Failure& failure = *report.failure;
        const Harness::Call alone = callWith(failure.numbers);
        const auto compare = [&failure](std::size_t, const Reply& reply) {
            failure.reply.output = reply.output;
            failure.isRightAlone = reply.value == failure.expected;
            return true;
        };
        harness.run({&alone, 1}, limit, compare, poll);
        report.mistake = failure.isRightAlone ? std::nullopt : mistakeInCounts(attempts);
    }
    report.cases = static_cast<int>(attempts.size());
    report.notes = harness.notes();
    return report;
}

Verdict verdictOn(const NeighbourReport& report)
{
    if (!report.failure)
        return {.kind = Verdict::Kind::Right,
                .heading = tr("Right in all %1 cases of LeetCode %2.")
                               .arg(countText(report.cases))
                               .arg(report.problem->number),
                .advice = report.notes.join("\n\n")};
    const NeighbourReport::Failure& failure = *report.failure;
    Verdict verdict =
        failedOn(toQString(report.problem->textOf(failure.numbers)), failure.expected, failure.reply);
    verdict.advice = (report.notes + QStringList{causeOf(report, failure)}).join("\n\n").trimmed();
    verdict.printout.text = shownEndOf(failure.reply.output);
    verdict.line = lineNamedIn(failure.reply.message);
    return verdict;
}

} // namespace knightfall
