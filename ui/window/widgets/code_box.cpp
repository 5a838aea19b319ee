#include "ui/window/widgets/code_box.h"

#include "ui/languages/code_highlighter.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QResizeEvent>
#include <QTextBlock>

namespace knightfall {

CodeBox::CodeBox(const QString& name) : m_highlighter(new CodeHighlighter(document()))
{
    setAccessibleName(name);
    setFont(codeFont());
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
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
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    QPlainTextEdit::keyPressEvent(event);
    if (isReadOnly() || !event->matches(QKeySequence::InsertParagraphSeparator))
        return;
    const QString indent =
        before.left(before.trimmed().isEmpty() ? before.size() : before.indexOf(before.trimmed()));
    const bool opensBlock = before.endsWith(':') || before.endsWith('{');
    insertPlainText(indent + (!opensBlock ? "" : indent.startsWith('\t') ? "\t" : "    "));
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
