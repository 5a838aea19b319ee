#pragma once

#include <QPlainTextEdit>

namespace knightfall {

class CodeHighlighter;
struct Language;

/// Plain text in a font of fixed width, coloured as code once it has a language.
class CodeBox : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeBox(const QString& name);

    /// Null while it has none.
    [[nodiscard]] const Language* language() const { return m_language; }
    void setLanguage(const Language* language);

protected:
    void changeEvent(QEvent* event) override;

private:
    void recolor();

    CodeHighlighter* m_highlighter;
    const Language* m_language = nullptr;
};

} // namespace knightfall
