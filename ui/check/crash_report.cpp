#include "ui/check/crash_report.h"

#include "ui/text/tr.h"

#include <QRegularExpression>

namespace knightfall {
namespace {

/// The cause of a crash, in plain words where it is a known one. Empty if `errors` is empty.
QString causeIn(const QString& errors)
{
    static const std::vector<std::pair<QRegularExpression, QString>> inPlainWords{
        {QRegularExpression("out of memory"), "out of memory"},
        {QRegularExpression(R"(__n < this->size\(\)|AddressSanitizer: \w+-buffer-)"),
         tr("an index is outside its vector or array")},
        {QRegularExpression("without returning a value"), tr("a function ends without a return")},
        {QRegularExpression("AddressSanitizer: stack-overflow"), tr("the recursion goes too deep")},
        {QRegularExpression("AddressSanitizer: SEGV"),
         tr("it uses memory that is not its own, as through a wrong index")}};
    for (const auto& [sign, words] : inPlainWords) {
        if (errors.contains(sign))
            return words;
    }
    // A trace's own lines are indented. Of several errors, the last is the cause of the others.
    static const QRegularExpression ofCompiledCode(
        R"((?:runtime error:|what\(\):|Assertion|AddressSanitizer:) *(.*))");
    static const QRegularExpression named(R"(^\S.*(?:Error|Exception|panic).*|^(?:Error|panic).*)",
                                          QRegularExpression::MultilineOption);
    if (const QRegularExpressionMatch first = ofCompiledCode.match(errors);
        first.hasMatch() && !first.captured().startsWith("AssertionError"))
        return first.captured(1);
    QRegularExpressionMatch last;
    return errors.lastIndexOf(named, &last) >= 0 ? last.captured() : errors.section('\n', -1);
}

/// Python's trace ends with the innermost call, and the traces of other languages begin with it.
QString lineInTrace(const QString& errors)
{
    static const QRegularExpression python(R"(File "(?!.*/lib/)[^"]*", line (\d+))");
    static const QRegularExpression library(
        R"(/usr/|/lib|nptl/|stdlib/|assert/|java\.base/|\.\./|harness|cases\.inc)");
    static const QRegularExpression place(R"(\w\.(?:c|cc|cpp|cxx|java|js|mjs|ts|go|rs|kt|rb):(\d+))");
    if (QRegularExpressionMatch last; errors.lastIndexOf(python, &last) >= 0)
        return last.captured(1);
    const QStringList lines = errors.split('\n');
    for (const QString& line : lines) {
        if (const QRegularExpressionMatch found = place.match(line);
            found.hasMatch() && !line.contains(library))
            return found.captured(1);
    }
    return {};
}

} // namespace

Reply crashOf(const GuardedProcess& process)
{
    const QString errors = process.errors();
    const QString cause = causeIn(errors).trimmed().left(300);
    const QString line = lineInTrace(errors);
    if (cause.isEmpty())
        return crashWith(process.ending());
    return crashWith(line.isEmpty() ? tr("%1 (%2)").arg(cause, process.ending())
                                    : tr("%1 (line %2)").arg(cause, line));
}

Reply crashWith(const QString& message)
{
    const bool isOutOfMemory = message.contains("MemoryError") || message.startsWith("out of memory");
    return {.kind = isOutOfMemory ? Reply::Kind::OutOfMemory : Reply::Kind::Crash, .message = message};
}

std::optional<int> lineNamedIn(const QString& message)
{
    static const QRegularExpression place(R"((?:\(line |\b[sS]olution\.\w+[:(])(\d{1,7}))");
    const QRegularExpressionMatch found = place.match(message);
    return found.hasMatch() ? std::optional(found.captured(1).toInt()) : std::nullopt;
}

} // namespace knightfall
