#include "ui/check/verdict.h"

#include "core/cases/classic.h"
#include "ui/check/advice.h"
#include "ui/method/lesson_text.h"
#include "ui/method/replay_program.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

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
    const std::vector<Diagnosis>& mistakes = report.findings.mistakes;
    if (mistakes.size() == 2)
        return tr("One mistake: %1\n\nThe other: %2")
            .arg(adviceOn(mistakes.front()), adviceOn(mistakes.back()));
    if (!mistakes.empty() && report.findings.areComplete)
        return tr("The mistake: %1").arg(adviceOn(mistakes.front()));
    if (!mistakes.empty())
        return tr("One mistake: %1\n\nThat does not explain all its answers. Mend it, and run again.")
            .arg(adviceOn(mistakes.front()));
    if (failure.reply.kind != Reply::Kind::Number)
        return adviceOnLimit(failure.reply.kind);
    return tr("No known mistake explains all its answers. What they show:") + "\n- " +
           sentencesFor(cluesIn(report.attempts)).join("\n- ");
}

/// The form whose lesson is about the mistake, or else the one whose tables are like the solution's.
Form formToStudy(const CheckReport& report)
{
    for (const Diagnosis& diagnosis : report.findings.mistakes) {
        if (diagnosis.mistake == Mistake::MemoWithoutMoves || diagnosis.mistake == Mistake::TooSlow)
            return Form::Memo;
    }
    const bool isBackward = report.replay && report.replay->meaning && report.replay->meaning->isBackward;
    return isBackward ? Form::Backward : Form::Push;
}

} // namespace

Verdict failedOn(const QString& tried, double expected, const Reply& reply)
{
    using enum Reply::Kind;
    const QString heading = reply.kind == Number        ? tr("Wrong answer for %1")
                            : reply.kind == Crash       ? tr("Crash for %1")
                            : reply.kind == TooLong     ? tr("No answer in time for %1")
                            : reply.kind == OutOfMemory ? tr("Out of memory for %1")
                                                        : tr("Too much output for %1");
    Verdict verdict{.kind = Verdict::Kind::Wrong,
                    .heading = heading.arg(tried),
                    .facts = {tr("expected  %1").arg(plainDecimal(expected))}};
    if (reply.kind == Number)
        verdict.facts.push_back(tr("got       %1").arg(plainDecimal(reply.value)));
    if (!reply.message.isEmpty())
        verdict.facts.push_back(tr("error     %1").arg(reply.message));
    return verdict;
}

QString adviceOnLimit(Reply::Kind kind)
{
    if (kind == Reply::Kind::OutOfMemory)
        return tr("So small a case needs hardly any. Look for a loop that never ends, or a table that is far "
                  "too large.");
    if (kind == Reply::Kind::TooLong)
        return tr("So small a case should take no time. Look for a loop that never ends.");
    if (kind == Reply::Kind::Flood)
        return tr("It printed megabytes for this one case. Look for a loop that never ends, or print less.");
    return {};
}

QString plainDecimal(double value)
{
    return QString::number(value, 'g', 12);
}

Verdict verdictOn(const CheckReport& report)
{
    if (!report.failure) {
        const auto largest = [&report](int Case::*size) {
            return std::ranges::max(report.attempts, {},
                                    [size](const Attempt& each) { return each.tried.*size; })
                       .tried.*
                   size;
        };
        return {.kind = Verdict::Kind::Right,
                .heading = tr("Right in all %1 cases, up to n = %2 and k = %3.")
                               .arg(countText(std::ssize(report.attempts)))
                               .arg(largest(&Case::side))
                               .arg(largest(&Case::moves)),
                .advice = report.notes.join("\n\n")};
    }
    const auto& [attempt, reply] = *report.failure;
    QStringList advice = report.notes;
    advice << causeText(report, *report.failure) << (report.replay ? findingOf(*report.replay) : QString());
    advice.removeAll(QString());
    Verdict verdict = failedOn(caseText(attempt.tried), attempt.expected, reply);
    verdict.advice = advice.join("\n\n");
    verdict.printout = reviewPrintout(attempt.tried, reply.output);
    verdict.line = report.line();
    if (!reply.isExhausted())
        verdict.map = mapOfStarts(report, attempt.tried);
    if (asClassic(attempt.tried.scenario())) {
        verdict.study = Study{attempt.tried, formToStudy(report)};
        if (report.replay)
            verdict.replay = Study{.problem = attempt.tried, .replay = report.replay};
    }
    return verdict;
}

} // namespace knightfall
