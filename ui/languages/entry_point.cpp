#include "ui/languages/entry_point.h"

#include "ui/languages/language.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

/// Of several classes that have the function, `Solution` counts, and then the first.
QString classWith(const QString& function, const QString& code)
{
    const QRegularExpression landmark(R"(\b(?:class|struct)\s+(\w+)[^;{}()]*\{|[{}]|(?<![\w.:>]))" +
                                      function + R"(\s*[(=])");
    // Empty outside all braces, and if the outermost open brace is not that of a class.
    QString openClass;
    QStringList found;
    for (int depth = 0; const QRegularExpressionMatch& match : landmark.globalMatch(code)) {
        if (match.capturedView().endsWith('{')) {
            if (depth++ == 0)
                openClass = match.captured(1);
        } else if (match.capturedView() == u"}") {
            if (--depth == 0)
                openClass.clear();
        } else if (depth == 0 || (depth == 1 && !openClass.isEmpty())) {
            found.push_back(openClass);
        }
    }
    return found.contains("Solution") ? "Solution" : found.value(0);
}

} // namespace

std::string EntryPoint::argumentsFor(const ProblemCase& tried) const
{
    if (tried.isClassic())
        return judge.inputFor(tried.classic());
    std::string line;
    for (const Problem::Parameter& parameter : problem->parameters)
        line += std::to_string(tried.valueOf(parameter.quantity)) + ' ';
    line.back() = '\n';
    return line;
}

std::optional<EntryPoint> entryPointOf(const QString& source)
{
    std::vector<EntryPoint> known;
    for (const Judge& judge : judges) {
        if (!judge.function.empty())
            known.push_back({.judge = judge, .function = toQString(judge.function)});
    }
    for (const Problem& problem : problems().subspan(1))
        known.push_back({.problem = &problem, .function = toQString(problem.function)});

    const QString code = withoutCommentsAndStrings(source);
    const QString withoutUnderscores = QString(code).remove('_');
    for (EntryPoint& entry : known) {
        if (withoutUnderscores.contains(QRegularExpression(R"(\b)" + entry.function + R"(\b)",
                                                           QRegularExpression::CaseInsensitiveOption))) {
            entry.className = classWith(entry.function, code);
            return entry;
        }
    }
    return std::nullopt;
}

QString starterCode(const Problem& problem, const Language& language)
{
    const Starter& starter = language.starter;
    QStringList parameters;
    for (const Problem::Parameter& parameter : problem.parameters)
        parameters.push_back(QString(starter.parameter).arg(toQString(parameter.name)));
    return QString(starter.code)
        .arg(toQString(problem.function), parameters.join(", "),
             problem.countsPaths() ? starter.countType : starter.chanceType);
}

} // namespace knightfall
