#include "core/cases/reader/spelling.h"

#include <algorithm>

namespace knightfall {

// Not all of NFKC, which would turn 10² into 102, and can make a text eleven times as long.
QString withPlainSpelling(const QString& text)
{
    QString plain;
    plain.reserve(text.size());
    for (const QChar c : text) {
        if (c.decompositionTag() == QChar::Wide)
            plain += c.decomposition();
        else if (c.category() == QChar::Separator_Space || c == u'•')
            plain += ' ';
        else if (c.category() == QChar::Punctuation_Dash || c == u'−')
            plain += '-';
        else if (c.category() == QChar::Punctuation_InitialQuote ||
                 c.category() == QChar::Punctuation_FinalQuote)
            plain += '"';
        else if (c.category() != QChar::Other_Format)
            plain += c;
    }
    return plain;
}

std::vector<std::string_view> wordsIn(std::string_view text, const AnyOf& isGap)
{
    std::vector<std::string_view> words;
    words.reserve(12);
    for (std::size_t begin = 0, end = 0; end <= text.size(); ++end) {
        if (end < text.size() && !isGap(text[end]))
            continue;
        if (end > begin)
            words.push_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return words;
}

std::optional<std::string_view> firstGroup(const QRegularExpression& pattern, std::string_view text)
{
    const QRegularExpressionMatch match = pattern.match(QString::fromLatin1(text));
    if (!match.hasCaptured(1))
        return std::nullopt;
    return text.substr(static_cast<std::size_t>(match.capturedStart(1)),
                       static_cast<std::size_t>(match.capturedLength(1)));
}

bool isListed(std::string_view word, std::string_view list)
{
    for (std::size_t at = list.find(word); !word.empty() && at != std::string_view::npos;
         at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
            return true;
    }
    return false;
}

} // namespace knightfall
