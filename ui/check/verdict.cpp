#include "ui/check/verdict.h"

#include "core/cases/classic.h"
#include "ui/check/advice.h"
#include "ui/languages/language.h"
#include "ui/method/lesson_text.h"
#include "ui/method/replay_program.h"
#include "ui/text/tr.h"

#include <QLocale>

namespace knightfall {
namespace {

/// Empty unless other starts of that board were tried too.
std::optional<ComparedValues> startsLike(const ProblemCase& failed, const CheckReport& report)
{
    using enum ComparedValue::State;
    ComparedValues starts(failed.board);
    int tried = 0;
    for (const TriedCase& attempt : report.attempts) {
        if (attempt.tried.board == failed.board && attempt.tried.moves == failed.moves) {
            starts[attempt.tried.start] = {attempt.isRight() ? Right : Wrong, attempt.expected, attempt.got};
            ++tried;
        }
    }
    return tried > 1 ? std::optional(starts) : std::nullopt;
}

/// Empty unless the solution has run into a limit. A crash has a message of its own.
QString adviceOnLimit(Reply::Kind kind)
{
    if (kind == Reply::Kind::OutOfMemory)
        return tr("Look for a loop that never ends, or a table that is far too large.");
    if (kind == Reply::Kind::TooLong)
        return tr("Look for a loop that never ends, or a recursion without a memo.");
    if (kind == Reply::Kind::Flood)
        return tr("It printed megabytes for this one case. Look for a loop that never ends, or print less.");
    return {};
}

QString listed(const QStringList& items)
{
    return QLocale(QLocale::English, QLocale::UnitedKingdom).createSeparatedList(items);
}

/// What the first calls of a recursion must return, since it has no table to compare with the right one.
QString firstCallsText(const ProblemCase& failed, const std::vector<TriedCase>& attempts)
{
    if (!failed.isClassic() || failed.moves < 2)
        return {};
    QStringList returns;
    bool areRightAlone = true;
    for (const Offset jump : knightJumps) {
        const Case call{failed.board.rows, failed.moves - 1, failed.start + jump};
        if (!failed.board.contains(call.start))
            continue;
        const QString value = tableValueText(chanceOf(call), powerOfEightIn({}, call.moves));
        returns.push_back(tr("%1 for %2").arg(value, placeName(call.start)));
        const auto alone = std::ranges::find(attempts, ProblemCase::of(call), &TriedCase::tried);
        areRightAlone = areRightAlone && alone != attempts.end() && alone->isRight();
    }
    if (returns.isEmpty())
        return {};

    const QString calls = tr("A recursion first asks about the squares on which the first move lands. With "
                             "%1 left, those calls must return %2.")
                              .arg(movesText(failed.moves - 1), listed(returns));
    const QString memo =
        tr("If you have a memo, look at its key: can two different calls get the same one? Your "
           "code gets each of the calls below right when it is run as a case of its own.");
    return areRightAlone ? memo + "\n\n" + calls : calls;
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
    if (report.outputOfTheOneCase)
        return {};
    QStringList lines = sentencesFor(cluesIn(report.attempts), *failure.attempt.tried.problem);
    lines.prepend(lines.isEmpty() ? tr("No known mistake explains all its answers.")
                                  : tr("No known mistake explains all its answers. What they show:"));
    return (lines.join("\n- ") + "\n\n" + firstCallsText(failure.attempt.tried, report.attempts)).trimmed();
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

/// As much of the end of `output` as a verdict shows.
QString shownEndOf(const QString& output)
{
    constexpr qsizetype mostLines = 30;
    constexpr qsizetype mostCharacters = 3000;
    QString all = output;
    while (all.endsWith('\n'))
        all.chop(1);
    const QString end = all.section('\n', -mostLines).right(mostCharacters);
    return end.size() < all.size() ? "…\n" + end : end;
}

QString headingFor(Reply::Kind kind)
{
    switch (kind) {
    case Reply::Kind::Number:
        return tr("Wrong answer for %1");
    case Reply::Kind::Crash:
        return tr("No answer for %1");
    case Reply::Kind::TooLong:
        return tr("No answer in time for %1");
    case Reply::Kind::OutOfMemory:
        return tr("Out of memory for %1");
    case Reply::Kind::Flood:
        break;
    }
    return tr("Too much output for %1");
}

Verdict verdictOnSuccess(const CheckReport& report)
{
    if (report.outputOfTheOneCase) {
        const TriedCase& attempt = report.attempts.front();
        Verdict verdict = verdictOnCase(attempt, {.value = attempt.got});
        QStringList advice = report.notes;
        if (attempt.isRight())
            advice.push_back(tr("That was only the case in the sentence above. Run tries hundreds."));
        verdict.advice = advice.join("\n\n");
        verdict.printed = shownEndOf(*report.outputOfTheOneCase);
        return verdict;
    }
    const Problem& problem = *report.attempts.front().tried.problem;
    QStringList ranges;
    for (const Problem::Parameter& parameter : problem.parameters) {
        const auto valueIn = [&](const TriedCase& each) { return each.tried.valueOf(parameter.quantity); };
        if (parameter.quantity != Problem::Quantity::StartRow &&
            parameter.quantity != Problem::Quantity::StartColumn)
            ranges.push_back(QString("%1 = %2")
                                 .arg(toQString(parameter.name))
                                 .arg(valueIn(std::ranges::max(report.attempts, {}, valueIn))));
    }
    return {.kind = Verdict::Kind::Right,
            .heading = tr("Right in all %1 cases, up to %2.")
                           .arg(countText(std::ssize(report.attempts)), listed(ranges)),
            .advice = report.notes.join("\n\n")};
}

/// The solution's table beside the right one. Where that is not known and no mistake is named, it is the
/// right one alone.
std::optional<TableComparison> tablesFor(const CheckReport& report, const Failure& failure)
{
    const ProblemCase& failed = failure.attempt.tried;
    std::optional<TableComparison> tables =
        failed.isClassic() ? comparePrinted(failed.classic(), failure.reply.output) : std::nullopt;
    if (!tables && report.replay)
        tables = compareReplayed(*report.replay);
    if (!tables && !report.findings.areComplete && failure.reply.kind == Reply::Kind::Number)
        tables = rightTableOf(failed);
    return tables;
}

} // namespace

Verdict verdictOnCase(const TriedCase& attempt, const Reply& reply)
{
    const ProblemCase& tried = attempt.tried;
    const QString heading = attempt.isRight() ? tr("Right for %1") : headingFor(reply.kind);
    Verdict verdict{.kind = attempt.isRight() ? Verdict::Kind::Right : Verdict::Kind::Wrong,
                    .heading = heading.arg(toQString(tried.text())),
                    .facts = {tr("expected  %1").arg(plainDecimal(attempt.expected))}};
    if (reply.kind == Reply::Kind::Number)
        verdict.facts.push_back(tr("got       %1").arg(plainDecimal(reply.value)));
    if (!reply.message.isEmpty())
        verdict.facts.push_back(tr("error     %1").arg(reply.message));
    if (attempt.isRight())
        return verdict;
    verdict.failed = tried;
    if (const std::optional<Case> classic = asClassic(tried.scenario()))
        verdict.study = Study{*classic};
    return verdict;
}

Verdict verdictOn(const CheckReport& report)
{
    if (!report.failure)
        return verdictOnSuccess(report);
    const auto& [attempt, reply] = *report.failure;
    QStringList advice = report.notes;
    advice << causeText(report, *report.failure) << (report.replay ? findingOf(*report.replay) : QString());
    advice.removeAll(QString());

    Verdict verdict = verdictOnCase(attempt, reply);
    verdict.advice = advice.join("\n\n");
    verdict.line = report.line();
    verdict.printed = shownEndOf(reply.output);
    verdict.tables = tablesFor(report, *report.failure);
    const bool hasOneStart = attempt.tried.problem->has(Problem::Quantity::StartRow);
    if (verdict.tables && !verdict.tables->hasOwn && verdict.printed.isEmpty() && hasOneStart &&
        report.language != nullptr)
        verdict.printLine = QString(report.language->printTable)
                                .replace("{rows}", toQString(attempt.tried.problem->parameters.front().name));
    if (!reply.isExhausted())
        verdict.starts = startsLike(attempt.tried, report);
    if (verdict.study)
        verdict.study->form = formToStudy(report);
    if (verdict.study && report.replay)
        verdict.replay = Study{.problem = verdict.study->problem, .replay = report.replay};
    return verdict;
}

} // namespace knightfall
