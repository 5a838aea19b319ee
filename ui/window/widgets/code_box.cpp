#include "ui/window/widgets/code_box.h"

#include "ui/languages/code_highlighter.h"
#include "ui/text/number_text.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QResizeEvent>
#include <QTextBlock>

namespace knightfall {

CodeBox::CodeBox(const QString& name) : m_highlighter(new CodeHighlighter(document()))
{
    setAccessibleName(name);
    setFont(codeFont());
    setLineWrapMode(NoWrap);

    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
}

void CodeBox::setLanguage(const Language* language)
{
    if (std::exchange(m_language, language) != language)
        recolor();
}

void CodeBox::numberLines()
{
    m_margin = new QWidget(this);
    m_margin->setFixedWidth(fontMetrics().horizontalAdvance("0000"));
    m_margin->installEventFilter(this);
    setViewportMargins(m_margin->width(), 0, 0, 0);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
}

void CodeBox::paintLineNumbers()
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

bool CodeBox::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_margin && event->type() == QEvent::Paint)
        paintLineNumbers();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeBox::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    if (m_margin != nullptr)
        m_margin->setGeometry(contentsRect().left(), contentsRect().top(), m_margin->width(),
                              viewport()->height());
}

/// A new line is indented as the one before, and further after a line that opens a block.
void CodeBox::keyPressEvent(QKeyEvent* event)
{
    const auto key = static_cast<Qt::Key>(event->key());
    if (!isReadOnly() && (key == Qt::Key_Tab || key == Qt::Key_Backtab)) {
        indent(key);
        return;
    }
    if (key == Qt::Key_Escape && !isReadOnly()) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): an editor's own keeps the focus.
        QWidget::focusNextPrevChild(true);
        return;
    }
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    QPlainTextEdit::keyPressEvent(event);
    if (isReadOnly() || !event->matches(QKeySequence::InsertParagraphSeparator))
        return;
    const QString indent =
        before.left(before.trimmed().isEmpty() ? before.size() : before.indexOf(before.trimmed()));
    const bool opensBlock = before.endsWith(':') || before.endsWith('{');
    insertPlainText(indent + (!opensBlock ? "" : indent.startsWith('\t') ? "\t" : "    "));
}

void CodeBox::indent(Qt::Key tab)
{
    static const QRegularExpression oneLevel(R"(^(\t| {1,4}))");
    const QString level(4, ' ');
    QTextCursor cursor = textCursor();
    if (tab == Qt::Key_Tab && !cursor.hasSelection()) {
        cursor.insertText(level);
        return;
    }
    const QTextBlock last =
        document()->findBlock(std::max(cursor.selectionEnd() - 1, cursor.selectionStart()));
    cursor.beginEditBlock();
    for (QTextBlock line = document()->findBlock(cursor.selectionStart()); line != last.next();
         line = line.next()) {
        QTextCursor start(line);
        if (tab == Qt::Key_Backtab)
            start.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                               static_cast<int>(oneLevel.match(line.text()).capturedLength()));
        start.insertText(tab == Qt::Key_Tab ? level : QString());
    }
    cursor.endEditBlock();
}

void CodeBox::markLine(std::optional<int> line)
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

void CodeBox::insertCode(const QString& text)
{
    const QList<QStringView> lines = QStringView(text).split('\n');
    if (std::ranges::any_of(lines, [](QStringView line) { return line.size() > longestLine; })) {
        emit refused(tr("A line of that text has over %1 characters, which is the limit.")
                         .arg(countText(longestLine)));
        return;
    }
    insertPlainText(text);
    ensureCursorVisible();
}

void CodeBox::insertFromMimeData(const QMimeData* data)
{
    insertCode(data->text());
}

void CodeBox::recolor()
{
    m_highlighter->restyle(m_language, colorsOf(palette()));
}

void CodeBox::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        recolor();
}

bool CodeBox::canInsertFromMimeData(const QMimeData* data) const
{
    return !data->hasUrls() && QPlainTextEdit::canInsertFromMimeData(data);
}

} // namespace knightfall
