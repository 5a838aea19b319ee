#include "ui/languages/form_of_code.h"

#include "ui/languages/language.h"

#include <QRegularExpression>

namespace knightfall {
namespace {

/// Whether something with several arguments is called both with one of them changed by 1, and elsewhere.
bool recurses(const QString& code)
{
    static const QRegularExpression call(
        R"(\b(?!range|product|vector|memset|min|max)(\w+)\(([^()\n]*,[^()\n]*)\))");
    static const QRegularExpression stepped(R"((^|,)\s*\w+\s*[-+]\s*1\s*(,|$))");
    for (QRegularExpressionMatchIterator matches = call.globalMatch(code); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        if (match.captured(2).contains(stepped) && code.count(match.captured(1) + '(') > 1)
            return true;
    }
    return false;
}

/// Whether it writes to a square that is worked out from another, or that it has had to test for the edge.
bool pushes(const QString& code)
{
    static const QRegularExpression addition(R"(\[([^\[\]\n]*(?:\[\w+\]){0,2})\]\s*\+?=(?![=>]))");
    static const QRegularExpression word(R"(\w+)");
    static const QRegularExpression edgeTest(R"((?|\b0\s*<=\s*(\w+)|\b(\w+)\s*(?:>=|<)\s*0\b))");
    QStringList tested;
    for (const QRegularExpressionMatch& match : edgeTest.globalMatch(code))
        tested.push_back(match.captured(1));
    for (QRegularExpressionMatchIterator matches = addition.globalMatch(code); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const QString index = match.captured(1);
        const QString name = word.match(index).captured();

        if (index.contains('+') || tested.contains(name))
            return true;
    }
    return false;
}

} // namespace

Form formOfCode(const QString& source)
{
    static const QRegularExpression returnsOneSquare(R"(\breturn\s+\w+(\[[^\]\n]+\]){2,3})");
    const QString code = withoutComments(source);
    if (recurses(code))
        return Form::Recursion;
    if (code.contains(returnsOneSquare))
        return Form::Backward;
    return pushes(code) ? Form::Push : Form::Pull;
}

} // namespace knightfall
