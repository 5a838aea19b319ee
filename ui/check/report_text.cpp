#include "ui/check/report_text.h"

#include "ui/check/advice.h"
#include "ui/check/verdict.h"
#include "ui/method/lesson_text.h"
#include "ui/text/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace knightfall {
namespace {

/// The texts of the squares in rows, each as wide as the widest.
QString gridText(const ComparedValues& values, const std::function<QString(const ComparedValue&)>& textOf)
{
    qsizetype width = 0;
    for (const ComparedValue& value : values.values())
        width = std::max(width, textOf(value).size());
    QString text;
    forEachSquare(values.board(), [&](Square square) {
        text += (square.column == 0 ? "\n  " : " ") + textOf(values[square]).rightJustified(width);
    });
    return text;
}

QString startsText(const ComparedValues& starts)
{
    const bool hasUntried =
        std::ranges::count(starts.values(), ComparedValue::State::Unknown, &ComparedValue::state) > 0;
    const QString heading = hasUntried
                                ? tr("Starts with the same board and moves (x is wrong, ? was not tried):")
                                : tr("Starts with the same board and moves (x is wrong):");
    return heading + gridText(starts, [](const ComparedValue& value) {
               if (value.state == ComparedValue::State::Unknown)
                   return "?";
               return value.state == ComparedValue::State::Right ? "." : "x";
           });
}

/// A large table is left to the window.
QString tablesText(const TableComparison& tables)
{
    constexpr int mostColumns = 8;
    if (tables.squares.board().columns > mostColumns || tables.squares.board().rows > 2 * mostColumns)
        return tables.hasOwn ? tables.finding : QString();
    const auto textOf = [&](double ComparedValue::*value) {
        return gridText(tables.squares, [&](const ComparedValue& square) {
            return std::isnan(square.*value) ? "-" : tableValueText(square.*value, tables.powerOfEight);
        });
    };
    if (!tables.hasOwn)
        return tables.finding + textOf(&ComparedValue::expected);
    return tr("%1\nYours:%2\nThe right one:%3")
        .arg(tables.finding, textOf(&ComparedValue::got), textOf(&ComparedValue::expected));
}

QJsonObject failureJson(const Failure& failure, std::optional<int> line)
{
    using enum Reply::Kind;
    const std::map<Reply::Kind, const char*> verdicts{
        {Number, "wrong"}, {Crash, "crash"}, {TooLong, "timeout"}, {Flood, "flood"}, {OutOfMemory, "crash"}};
    const auto& [attempt, reply] = failure;
    QJsonObject json{{"expected", attempt.expected},
                     {"got", std::isfinite(reply.value) ? QJsonValue(reply.value) : QJsonValue()},
                     {"output", reply.output},
                     {"line", line ? QJsonValue(*line) : QJsonValue()},
                     {"verdict", verdicts.at(reply.kind)}};
    for (const Problem::Parameter& parameter : attempt.tried.problem->parameters)
        json[toQString(parameter.name)] = attempt.tried.valueOf(parameter.quantity);
    return json;
}

QByteArray lineOf(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

QString reportText(const Verdict& verdict)
{
    QString head = verdict.heading;
    for (const QString& fact : verdict.facts)
        head += "\n  " + fact;
    QStringList parts{head, verdict.starts ? startsText(*verdict.starts) : QString(), verdict.advice};
    if (!verdict.printed.isEmpty())
        parts << tr("It printed:") + QString('\n' + verdict.printed).replace('\n', "\n  ");
    if (verdict.tables)
        parts << tablesText(*verdict.tables);
    if (!verdict.printLine.isEmpty())
        parts << adviceToPrint() + "\n  " + verdict.printLine;
    parts.removeAll(QString());
    return parts.join("\n\n") + '\n';
}

QString adviceToPrint()
{
    return tr("If you have a table, put this line before your return, and run again. Change dp to its name:");
}

QByteArray refusalJson(const QString& reason)
{
    return lineOf({{"passed", false}, {"error", reason}});
}

QByteArray reportJson(const CheckReport& report)
{
    QJsonArray mistakes;
    for (const Diagnosis& diagnosis : report.findings.mistakes)
        mistakes.push_back(keyOf(diagnosis.mistake));
    QJsonObject json{{"passed", !report.failure},
                     {"cases", static_cast<int>(report.attempts.size())},
                     {"failure", report.failure ? failureJson(*report.failure, report.line()) : QJsonValue()},
                     {"mistake", mistakes.isEmpty() ? QJsonValue() : mistakes.first()},
                     {"mistakes", mistakes},
                     {"notes", QJsonArray::fromStringList(report.notes)}};
    if (report.failure) {
        const QString& crash = report.failure->reply.message;
        json["advice"] = crash.isEmpty() || !mistakes.isEmpty() ? verdictOn(report).advice : crash;
    }
    return lineOf(json);
}

} // namespace knightfall
