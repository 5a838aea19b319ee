#include "ui/check/verdict.h"

#include "ui/check/advice.h"
#include "ui/method/lesson_text.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

QString headingFor(const Failure& failure)
{
    const QString tried = caseText(failure.attempt.tried);
    switch (failure.reply.kind) {
    case Reply::Kind::Number:
        return tr("Wrong answer for %1").arg(tried);
    case Reply::Kind::Crash:
        return tr("Crash for %1").arg(tried);
    case Reply::Kind::TooLong:
        return tr("No answer in time for %1").arg(tried);
    case Reply::Kind::Flood:
        break;
    }
    return tr("Too much output for %1").arg(tried);
}

/// Empty unless other starts of that board were tried too.
std::optional<Verdict::Map> mapOfStarts(const CheckReport& report, const Case& failed)
{
    using enum Verdict::Entry::State;
    Verdict::Map map(failed.side);
    int tried = 0;
    for (const Attempt& attempt : report.attempts) {
        if (attempt.tried.side == failed.side && attempt.tried.moves == failed.moves) {
            map[attempt.tried.start] = {attempt.isRight() ? Right : Wrong, attempt.expected, attempt.got};
            ++tried;
        }
    }
    return tried > 1 ? std::optional(map) : std::nullopt;
}

QString causeText(const CheckReport& report, const Failure& failure)
{
    if (report.diagnosis)
        return tr("The mistake: %1").arg(adviceOn(*report.diagnosis));
    if (failure.reply.kind == Reply::Kind::TooLong)
        return tr("So small a case should take no time. Look for a loop that never ends.");
    if (failure.reply.kind == Reply::Kind::Flood)
        return tr("It printed megabytes for this one case. Look for a loop that never ends, or print less.");
    // A crash has said what it can itself.
    if (failure.reply.kind == Reply::Kind::Crash)
        return {};
    return tr("No known mistake explains all its answers. What they show:") + "\n- " +
           sentencesFor(cluesIn(report.attempts)).join("\n- ");
}

} // namespace

QString plainDecimal(double value)
{
    return QString::number(value, 'g', 12);
}

Verdict verdictOn(const CheckReport& report)
{
    if (!report.failure) {
        const Case& largest = report.attempts.back().tried;
        return {Verdict::Kind::Right, tr("Right in all %1 cases, up to n = %2 and k = %3.")
                                          .arg(countText(std::ssize(report.attempts)))
                                          .arg(largest.side)
                                          .arg(largest.moves)};
    }
    const auto& [attempt, reply] = *report.failure;
    Verdict verdict{.kind = Verdict::Kind::Wrong,
                    .heading = headingFor(*report.failure),
                    .facts = {tr("expected  %1").arg(plainDecimal(attempt.expected))},
                    .mapCaption = tr("Every start with the same n and k. Wrong answers are crossed."),
                    .advice = causeText(report, *report.failure),
                    .study = Study{.problem = attempt.tried,
                                   .isAboutMemo = report.diagnosis &&
                                                  (report.diagnosis->mistake == Mistake::MemoWithoutMoves ||
                                                   report.diagnosis->mistake == Mistake::TooSlow)}};
    if (reply.kind == Reply::Kind::Number)
        verdict.facts.push_back(tr("got       %1").arg(plainDecimal(attempt.got)));
    if (reply.kind == Reply::Kind::Crash)
        verdict.facts.push_back(tr("error     %1").arg(reply.message));
    if (reply.kind == Reply::Kind::Number || reply.kind == Reply::Kind::Crash)
        verdict.map = mapOfStarts(report, attempt.tried);
    return verdict;
}

} // namespace knightfall
