#pragma once

#include "ui/languages/language.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QPlainTextEdit>

#include <optional>

namespace knightfall {

class CodeHighlighter;

/// Plain text in a font of fixed width, coloured as code once it has a language. A dropped file is left to
/// the window. While it can be edited, Tab indents, and Esc moves the focus on.
class CodeBox : public QPlainTextEdit {
    Q_OBJECT

public:
    /// In characters. Laying out a much longer line would hold up the window. While it can be edited, Tab
    /// indents, and Esc moves the focus on.
    static constexpr int longestLine = 10'000;

    explicit CodeBox(const QString& name);

    void setLanguage(const Language* language);
    /// Shows line numbers, since error messages name lines.
    void numberLines();
    /// Until the next edit. Lines count from 1.
    void markLine(std::optional<int> line);
    /// Puts `text` in place of the selection, as a step that can be undone. It is refused if a line is too
    /// long.
    void insertCode(const QString& text);

signals:
    void refused(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void insertFromMimeData(const QMimeData* data) override;
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData* data) const override;

private:
    void recolor();
    void indent(Qt::Key tab);
    void paintLineNumbers();

    CodeHighlighter* m_highlighter;
    const Language* m_language = nullptr;
    /// Null unless the lines are numbered.
    QWidget* m_margin = nullptr;
};

} // namespace knightfall
