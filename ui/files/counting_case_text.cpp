#include "ui/files/counting_case_text.h"

#include "ui/text/tr.h"

#include <QMap>
#include <QRegularExpression>

namespace knightfall {
namespace {

/// The first number that each name is given, by the name in lower case.
QMap<QString, int> namedNumbersIn(const QString& text)
{
    static const QRegularExpression assignment(R"(([A-Za-z_]\w*+)\s*+=\s*+(-?\d{1,9}+)(?!\.?\d))");
    QMap<QString, int> numbers;
    for (const QRegularExpressionMatch& match : assignment.globalMatch(text)) {
        if (const QString name = match.captured(1).toLower(); !numbers.contains(name))
            numbers[name] = match.captured(2).toInt();
    }
    return numbers;
}

/// Whether the input of the first example has only one number. A lone `n = 8` may also head a classic case.
bool hasOneNumber(const QString& text)
{
    static const QRegularExpression heading(R"(Example\s*\d+)");
    static const QRegularExpression number(R"(\d+)");
    return text.section("Output", 0, 0).remove(heading).split(number).size() == 2;
}

} // namespace

std::optional<WrittenCase> countingCaseIn(const QString& text)
{
    const QMap<QString, int> named = namedNumbersIn(text);
    for (const Problem& problem : problems().subspan(1)) {
        WrittenCase found{&problem};
        const QRegularExpression call(toQString(problem.function) + R"(\(((?:\s*-?\d{1,9}\s*,?)++)\))");
        const QStringList arguments = call.match(text).captured(1).split(',', Qt::SkipEmptyParts);
        for (const QString& argument : arguments)
            found.numbers.push_back(argument.trimmed().toInt());
        const bool isGivenByName = arguments.isEmpty() && named.size() == std::ssize(problem.parameters) &&
                                   (named.size() > 1 || hasOneNumber(text));
        for (const Problem::Parameter& parameter : problem.parameters) {
            if (const QString name = toQString(parameter.name).toLower();
                isGivenByName && named.contains(name))
                found.numbers.push_back(named[name]);
        }
        if (found.numbers.size() == problem.parameters.size())
            return found;
    }
    return std::nullopt;
}

} // namespace knightfall
