#include "ui/window/check/code_editor.h"

#include "ui/languages/language.h"
#include "ui/paint/style.h"
#include "ui/text/number_text.h"

#include <QMimeData>
#include <QPainter>
#include <QTextBlock>

namespace knightfall {
namespace {

constexpr int indentWidth = 4;

QString indentOf(const QString& line)
{
    return line.left(line.trimmed().isEmpty() ? line.size() : line.indexOf(line.trimmed()));
}

void removeCharacters(QTextCursor cursor, QTextCursor::MoveOperation direction, qsizetype count)
{
    cursor.movePosition(direction, QTextCursor::KeepAnchor, static_cast<int>(count));
    cursor.removeSelectedText();
}

/// How many characters make up the last level of an indentation that is not empty.
qsizetype lastLevelOf(const QString& indent)
{
    return indent.contains('\t') ? 1 : (indent.size() - 1) % indentWidth + 1;
}

} // namespace

CodeEditor::CodeEditor(const QString& name) : CodeBox(name), m_margin(new QWidget(this))
{
    setFont(codeFont(14));
    setLineWrapMode(WidgetWidth);
    m_margin->setFixedWidth(fontMetrics().horizontalAdvance("0000"));
    m_margin->installEventFilter(this);
    setViewportMargins(m_margin->width(), 0, 0, 0);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
    // Colouring the code counts as a change of its text, but adds no step to undo.
    connect(document(), &QTextDocument::undoCommandAdded, this, [this] { markLine(std::nullopt); });
}

void CodeEditor::paintLineNumbers()
{
    QPainter painter(m_margin);
    painter.fillRect(m_margin->rect(), palette().base());
    painter.setPen(colorsOf(palette()).muted);
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const QRectF place = blockBoundingGeometry(line).translated(contentOffset());
        if (place.top() > height())
            break;
        painter.drawText(QRectF(0, place.top(), m_margin->width() - 4, place.height()), Qt::AlignRight,
                         QString::number(line.blockNumber() + 1));
    }
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_margin && event->type() == QEvent::Paint)
        paintLineNumbers();
    return CodeBox::eventFilter(watched, event);
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    CodeBox::resizeEvent(event);
    m_margin->setGeometry(contentsRect().left(), contentsRect().top(), m_margin->width(),
                          viewport()->height());
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    const QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const bool isInIndent = !cursor.hasSelection() && !before.isEmpty() && before.trimmed().isEmpty();
    const QString level(indentWidth, ' ');
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): QPlainTextEdit's override would keep the focus.
        QWidget::focusNextPrevChild(true);
    } else if (key == Qt::Key_Tab && !cursor.hasSelection()) {
        insertPlainText(level);
    } else if (key == Qt::Key_Tab) {
        editChosenLines([&level](QTextCursor start, const QString&) { start.insertText(level); });
    } else if (key == Qt::Key_Backtab) {
        editChosenLines([](const QTextCursor& start, const QString& line) {
            if (const QString indent = indentOf(line); !indent.isEmpty())
                removeCharacters(start, QTextCursor::Right, lastLevelOf(indent));
        });
    } else if (key == Qt::Key_Slash && event->modifiers().testFlag(Qt::ControlModifier)) {
        toggleComment();
    } else if (event->matches(QKeySequence::InsertParagraphSeparator)) {
        breakLine(before);
    } else if (isInIndent && (key == Qt::Key_Backspace || event->text() == "}")) {
        removeCharacters(cursor, QTextCursor::Left, lastLevelOf(before));
        if (key != Qt::Key_Backspace)
            insertPlainText("}");
    } else {
        CodeBox::keyPressEvent(event);
    }
}

QList<QTextBlock> CodeEditor::chosenLines() const
{
    const QTextCursor cursor = textCursor();
    const QTextBlock last =
        document()->findBlock(std::max(cursor.selectionEnd() - 1, cursor.selectionStart()));
    QList<QTextBlock> lines;
    for (QTextBlock line = document()->findBlock(cursor.selectionStart()); line != last.next();
         line = line.next())
        lines.push_back(line);
    return lines;
}

void CodeEditor::editChosenLines(const std::function<void(QTextCursor, const QString&)>& edit)
{
    const QList<QTextBlock> lines = chosenLines();
    QTextCursor step = textCursor();
    step.beginEditBlock();
    for (const QTextBlock& line : lines)
        edit(QTextCursor(line), line.text());
    step.endEditBlock();
}

void CodeEditor::breakLine(const QString& beforeCursor)
{
    QString indent = indentOf(beforeCursor);
    if (beforeCursor.trimmed().endsWith(':') || beforeCursor.trimmed().endsWith('{'))
        indent += indent.startsWith('\t') ? QString('\t') : QString(indentWidth, ' ');
    insertPlainText('\n' + indent);
    ensureCursorVisible();
}

void CodeEditor::toggleComment()
{
    const QString mark = (language() != nullptr ? *language() : allLanguages().front()).commentMark;
    const bool areComments = std::ranges::all_of(chosenLines(), [&mark](const QTextBlock& line) {
        return line.text().trimmed().isEmpty() || line.text().trimmed().startsWith(mark);
    });
    editChosenLines([&](QTextCursor start, const QString& line) {
        const QString code = line.trimmed();
        start.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                           static_cast<int>(indentOf(line).size()));
        if (!code.isEmpty() && areComments)
            removeCharacters(start, QTextCursor::Right, mark.size() + (code.startsWith(mark + ' ') ? 1 : 0));
        else if (!code.isEmpty())
            start.insertText(mark + ' ');
    });
}

void CodeEditor::markLine(std::optional<int> line)
{
    QList<QTextEdit::ExtraSelection> marks;
    if (const QTextBlock block = document()->findBlockByNumber(line.value_or(0) - 1); block.isValid()) {
        const Colors colors = colorsOf(palette());
        marks.push_back({QTextCursor(block), {}});
        marks.back().format.setBackground(mix(colors.paper, colors.error, 0.16));
        marks.back().format.setProperty(QTextFormat::FullWidthSelection, true);
        setTextCursor(QTextCursor(block));
    }
    setExtraSelections(marks);
}

bool CodeEditor::insertCode(const QString& text)
{
    const QList<QStringView> lines = QStringView(text).split('\n');
    if (std::ranges::any_of(lines, [](QStringView line) { return line.size() > longestLine; })) {
        emit refused(tr("A line of that text has over %1 characters, which is the limit.")
                         .arg(countText(longestLine)));
        return false;
    }
    insertPlainText(text);
    ensureCursorVisible();
    return true;
}

void CodeEditor::insertFromMimeData(const QMimeData* data)
{
    insertCode(data->text());
}

bool CodeEditor::canInsertFromMimeData(const QMimeData* data) const
{
    return !data->hasUrls() && CodeBox::canInsertFromMimeData(data);
}

} // namespace knightfall
