#include "ui/solutions/report_text.h"

#include "core/lesson/clues.h"
#include "ui/render/text/number_text.h"
#include "ui/render/text/tr.h"
#include "ui/solutions/advice.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace knightfall {
namespace {

QString verdictLine(const Failure& failure)
{
    const auto [side, moves, start] = failure.attempt.tried;
    const QString tried = QString("n = %1, k = %2, row = %3, column = %4")
                              .arg(side)
                              .arg(moves)
                              .arg(start.row)
                              .arg(start.column);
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
QString mapOfStarts(const CheckReport& report, const Case& failed)
{
    SquareTable<char> marks(failed.side, '?');
    for (const Attempt& attempt : report.attempts) {
        if (attempt.tried.side == failed.side && attempt.tried.moves == failed.moves)
            marks[attempt.tried.start] = attempt.isRight() ? '.' : 'x';
    }
    const auto untried = std::ranges::count(marks.values(), '?');
    if (std::ssize(marks.values()) - untried <= 1)
        return {};
    QString map = untried > 0 ? tr("Starts with the same n and k (x is wrong, ? was not tried):")
                              : tr("Starts with the same n and k (x is wrong):");
    for (const Square square : squaresOf(failed.side))
        map.append(square.column == 0 ? "\n  " : " ").append(marks.at(square));
    return map;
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

QJsonValue numberOrNull(double value)
{
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue();
}

} // namespace

QString reportText(const CheckReport& report)
{
    if (!report.failure) {
        const Case& largest = report.attempts.back().tried;
        return tr("Right in all %1 cases, up to n = %2 and k = %3.")
                   .arg(countText(std::ssize(report.attempts)))
                   .arg(largest.side)
                   .arg(largest.moves) +
               '\n';
    }
    const Failure& failure = *report.failure;
    const auto decimal = [](double value) { return QString::number(value, 'g', 12); };
    QString head = verdictLine(failure) + '\n' + tr("  expected  %1").arg(decimal(failure.attempt.expected));
    if (failure.reply.kind == Reply::Kind::Number)
        head += '\n' + tr("  got       %1").arg(decimal(failure.attempt.got));
    if (failure.reply.kind == Reply::Kind::Crash)
        head += '\n' + tr("  error     %1").arg(failure.reply.message);
    const bool ranOn = failure.reply.kind == Reply::Kind::Number || failure.reply.kind == Reply::Kind::Crash;
    QStringList parts{head, ranOn ? mapOfStarts(report, failure.attempt.tried) : QString(),
                      causeText(report, failure)};
    parts.removeAll(QString());
    return parts.join("\n\n") + '\n';
}

QByteArray reportJson(const CheckReport& report)
{
    QJsonObject json{{"passed", !report.failure},
                     {"cases", static_cast<int>(report.attempts.size())},
                     {"failure", QJsonValue()},
                     {"mistake", report.diagnosis ? keyOf(report.diagnosis->mistake) : QJsonValue()}};
    if (report.failure) {
        constexpr std::array verdicts{"wrong", "crash", "timeout", "flood"};
        const auto& [attempt, reply] = *report.failure;
        json["failure"] = QJsonObject{{"n", attempt.tried.side},
                                      {"k", attempt.tried.moves},
                                      {"row", attempt.tried.start.row},
                                      {"column", attempt.tried.start.column},
                                      {"expected", attempt.expected},
                                      {"got", numberOrNull(attempt.got)},
                                      {"verdict", verdicts.at(static_cast<std::size_t>(reply.kind))}};
        json["advice"] =
            reply.message.isEmpty() || report.diagnosis ? causeText(report, *report.failure) : reply.message;
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace knightfall
