#include "ui/languages/code_highlighter.h"

#include <QRegularExpression>

namespace knightfall {
namespace {

/// The pattern's groups are a comment, a string or a number, and a keyword. One list of keywords serves all
/// languages.
QRegularExpression tokenPattern(const QString& commentMark)
{
    return QRegularExpression(
        '(' + commentMark +
        R"(.*)|("[^"]*"|'[^']*'|\b\d[\w.]*)|\b(and|auto|bool|boolean|break|class|const|continue|def|double|)"
        "elif|else|false|False|final|float|for|from|function|if|import|in|int|lambda|let|long|new|None|not|"
        "number|"
        R"(null|of|or|private|public|return|static|true|True|var|void|while)\b)");
}

} // namespace

void CodeHighlighter::restyle(const Language* language, const Colors& colors)
{
    m_language = language;
    m_colors = colors;
    rehighlight();
}

void CodeHighlighter::highlightBlock(const QString& line)
{
    if (m_language == nullptr)
        return;
    for (const CodeToken& token : tokensOf(line, *m_language, m_colors))
        setFormat(token.start, token.length, token.color);
}

std::vector<CodeToken> tokensOf(const QString& line, const Language& language, const Colors& colors)
{
    thread_local std::map<QString, QRegularExpression> patterns;
    if (!patterns.contains(language.commentMark))
        patterns[language.commentMark] = tokenPattern(QRegularExpression::escape(language.commentMark));
    const std::array byGroup{colors.muted, colors.onBoard, colors.reached};
    std::vector<CodeToken> tokens;
    for (const QRegularExpressionMatch& token : patterns[language.commentMark].globalMatch(line)) {
        tokens.push_back({static_cast<int>(token.capturedStart()), static_cast<int>(token.capturedLength()),
                          byGroup.at(static_cast<std::size_t>(token.lastCapturedIndex() - 1))});
    }
    return tokens;
}

} // namespace knightfall
