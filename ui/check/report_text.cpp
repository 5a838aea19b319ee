#include "ui/check/report_text.h"

#include "ui/check/advice.h"
#include "ui/check/verdict.h"
#include "ui/text/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace knightfall {
namespace {

QString mapText(const Verdict::Map& map)
{
    const auto untried =
        std::ranges::count(map.values(), Verdict::Entry::State::Untried, &Verdict::Entry::state);
    QString text = untried > 0 ? tr("Starts with the same n and k (x is wrong, ? was not tried):")
                               : tr("Starts with the same n and k (x is wrong):");
    // In the order of the states.
    constexpr std::string_view marks = "?.x";
    for (const Square square : squaresOf(map.side()))
        text.append(square.column == 0 ? "\n  " : " ")
            .append(marks.at(static_cast<std::size_t>(map[square].state)));
    return text;
}

QJsonValue numberOrNull(double value)
{
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue();
}

/// Adds to the numbers of a case how it has failed.
QJsonObject failureJson(QJsonObject numbers, double expected, const Reply& reply, std::optional<int> line)
{
    constexpr std::array verdicts{"wrong", "crash", "timeout", "flood", "crash"};
    numbers["expected"] = expected;
    numbers["got"] = numberOrNull(reply.value);
    numbers["output"] = reply.output;
    numbers["line"] = line ? QJsonValue(*line) : QJsonValue();
    numbers["verdict"] = verdicts.at(static_cast<std::size_t>(reply.kind));
    return numbers;
}

/// `failure` is empty for a solution that has passed. `message` is that of a crash.
QByteArray checkJson(int cases, const QJsonObject& failure, const QJsonArray& mistakes,
                     const QStringList& notes, const QString& advice, const QString& message)
{
    QJsonObject json{{"passed", failure.isEmpty()},
                     {"cases", cases},
                     {"failure", failure.isEmpty() ? QJsonValue() : failure},
                     {"mistake", mistakes.isEmpty() ? QJsonValue() : mistakes.first()},
                     {"mistakes", mistakes},
                     {"notes", QJsonArray::fromStringList(notes)}};
    if (!failure.isEmpty())
        json["advice"] = message.isEmpty() || !mistakes.isEmpty() ? advice : message;
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

QString reportText(const Verdict& verdict)
{
    QString head = verdict.heading;
    for (const QString& fact : verdict.facts)
        head += "\n  " + fact;
    QStringList parts{head, verdict.map ? mapText(*verdict.map) : QString(), verdict.advice};
    if (const Verdict::Printout& printout = verdict.printout; !printout.text.isEmpty())
        parts << tr("It printed:") + QString('\n' + printout.text).replace('\n', "\n  ") << printout.finding;
    parts.removeAll(QString());
    return parts.join("\n\n") + '\n';
}

QByteArray refusalJson(const QString& reason)
{
    return QJsonDocument(QJsonObject{{"passed", false}, {"error", reason}}).toJson(QJsonDocument::Compact) +
           '\n';
}

QByteArray reportJson(const CheckReport& report)
{
    QJsonArray mistakes;
    for (const Diagnosis& diagnosis : report.findings.mistakes)
        mistakes.push_back(keyOf(diagnosis.mistake));
    QJsonObject failure;
    if (report.failure) {
        const Case& tried = report.failure->attempt.tried;
        failure = failureJson(
            {{"n", tried.side}, {"k", tried.moves}, {"row", tried.start.row}, {"column", tried.start.column}},
            report.failure->attempt.expected, report.failure->reply, report.line());
    }
    return checkJson(static_cast<int>(report.attempts.size()), failure, mistakes, report.notes,
                     verdictOn(report).advice, report.failure ? report.failure->reply.message : QString());
}

QByteArray reportJson(const NeighbourReport& report)
{
    const Verdict verdict = verdictOn(report);
    QJsonArray mistakes;
    if (report.mistake)
        mistakes.push_back(report.mistake == CountMistake::NoModulus ? "modulus" : "overflow");
    QJsonObject failure;
    if (report.failure) {
        for (auto number = report.failure->numbers.begin();
             const Neighbour::Parameter& parameter : report.problem->parameters)
            failure[toQString(parameter.name)] = *number++;
        failure = failureJson(failure, report.failure->expected, report.failure->reply, verdict.line);
        if (report.failure->isRightAlone)
            mistakes.push_back(keyOf(Mistake::SharedState));
    }
    return checkJson(report.cases, failure, mistakes, report.notes, verdict.advice,
                     report.failure ? report.failure->reply.message : QString());
}

} // namespace knightfall
