#include "ui/window/widgets/code_box.h"

#include "ui/languages/code_highlighter.h"
#include "ui/paint/style.h"

#include <QEvent>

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

} // namespace knightfall
