#pragma once

#include "ui/languages/language.h"
#include "ui/paint/style.h"

#include <QSyntaxHighlighter>

namespace knightfall {

struct CodeToken {
    int start = 0;
    int length = 0;
    QColor color;
};

/// The keywords, numbers, strings and comment of one line, in order.
[[nodiscard]] std::vector<CodeToken> tokensOf(const QString& line, const Language& language,
                                              const Colors& colors);

/// Colours the keywords, numbers, strings and line comments of a document.
class CodeHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// Without a language, nothing is coloured.
    void restyle(const Language* language, const Colors& colors);

protected:
    void highlightBlock(const QString& line) override;

private:
    const Language* m_language = nullptr;
    Colors m_colors;
};

} // namespace knightfall
