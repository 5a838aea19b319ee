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

} // namespace

QString reportText(const CheckReport& report)
{
    const Verdict verdict = verdictOn(report);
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
    QJsonObject json{
        {"passed", !report.failure}, {"cases", static_cast<int>(report.attempts.size())},
        {"failure", QJsonValue()},   {"mistake", mistakes.isEmpty() ? QJsonValue() : mistakes.first()},
        {"mistakes", mistakes},      {"notes", QJsonArray::fromStringList(report.notes)}};
    if (report.failure) {
        constexpr std::array verdicts{"wrong", "crash", "timeout", "flood", "crash"};
        const auto& [attempt, reply] = *report.failure;
        const std::optional<int> line = report.line();
        json["failure"] = QJsonObject{{"n", attempt.tried.side},
                                      {"k", attempt.tried.moves},
                                      {"row", attempt.tried.start.row},
                                      {"column", attempt.tried.start.column},
                                      {"expected", attempt.expected},
                                      {"got", numberOrNull(attempt.got)},
                                      {"output", reply.output},
                                      {"line", line ? QJsonValue(*line) : QJsonValue()},
                                      {"verdict", verdicts.at(static_cast<std::size_t>(reply.kind))}};
        json["advice"] =
            reply.message.isEmpty() || !mistakes.isEmpty() ? verdictOn(report).advice : reply.message;
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace knightfall
