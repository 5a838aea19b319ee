#pragma once

#include "ui/window/widgets/code_box.h"

#include <optional>

namespace knightfall {

/// Code that can be written, with numbered lines. Enter, Tab, Backspace and `}` follow the indentation,
/// Ctrl+/ comments, and Esc moves the focus on. A dropped file is left to the window.
class CodeEditor : public CodeBox {
    Q_OBJECT

public:
    /// In characters. Laying out a much longer line would hold up the window.
    static constexpr int longestLine = 10'000;

    explicit CodeEditor(const QString& name);

    /// Marks a line, counted from 1, until the next edit.
    void markLine(std::optional<int> line);
    /// Puts `text` in place of the selection, as a step that can be undone. It is refused if a line is too
    /// long, and the result is then false.
    bool insertCode(const QString& text);

signals:
    void refused(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* data) override;
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData* data) const override;

private:
    /// The lines that the selection touches, or else the cursor's line.
    [[nodiscard]] QList<QTextBlock> chosenLines() const;
    /// Has `edit` change each chosen line, as one step to undo. `edit` gets a cursor at the line's start.
    void editChosenLines(const std::function<void(QTextCursor, const QString&)>& edit);
    void breakLine(const QString& beforeCursor);
    void toggleComment();
    void paintLineNumbers();

    QWidget* m_margin;
};

} // namespace knightfall
