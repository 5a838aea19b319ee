#pragma once

#include "ui/languages/language.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QPlainTextEdit>

#include <optional>

namespace knightfall {

class CodeHighlighter;

/// Plain text in a font of fixed width, coloured as code once it has a language. A dropped file is left to
/// the window.
class CodeBox : public QPlainTextEdit {
public:
    explicit CodeBox(const QString& name);

    void setLanguage(const Language* language);
    /// Shows line numbers, since error messages name lines.
    void numberLines();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData* data) const override;

private:
    void recolor();
    void paintLineNumbers();

    CodeHighlighter* m_highlighter;
    const Language* m_language = nullptr;
    /// Null unless the lines are numbered.
    QWidget* m_margin = nullptr;
};

} // namespace knightfall
