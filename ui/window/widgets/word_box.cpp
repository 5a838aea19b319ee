#include "ui/window/widgets/word_box.h"

#include "core/scenario/notation.h"
#include "ui/paint/style.h"
#include "ui/text/tr.h"
#include "ui/window/widgets/look.h"

#include <QFocusEvent>
#include <QRegularExpression>

namespace knightfall {

WordBox::WordBox(const QString& name, Reader read) : m_read(std::move(read))
{
    setAccessibleName(name);
    setAlignment(Qt::AlignCenter);
    setMaxLength(24);
    setAcceptDrops(false);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    withLook(this, Look::Word);
    connect(this, &QLineEdit::textChanged, this, &WordBox::updateGeometry);
}

void WordBox::showWord(const QString& word)
{
    if (std::exchange(m_word, word) != word)
        setText(word);
}

void WordBox::finishTyping()
{
    if (!isModified())
        return;
    const QString typed = text();
    cancelTyping();
    try {
        m_read(typed);
    } catch (const InputError& error) {
        emit refused(sentence(error.what()));
    }
}

QSize WordBox::sizeHint() const
{
    const int textWidth =
        std::max(fontMetrics().horizontalAdvance(text()), fontMetrics().horizontalAdvance("00"));
    return {textWidth + 22, QLineEdit::sizeHint().height()};
}

bool WordBox::event(QEvent* event)
{
    if (event->type() == QEvent::FocusOut) {
        finishTyping();
        // A line edit would repaint only its cursor, and leave the focus ring.
        update();
    }
    const bool isHandled = QLineEdit::event(event);
    if (const auto* focus = dynamic_cast<QFocusEvent*>(event))
        m_isFirstClick = focus->gotFocus() && focus->reason() == Qt::MouseFocusReason;
    if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_isFirstClick, false) &&
        !hasSelectedText())
        selectAll();
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::Polish) {
        QPalette accented = palette();
        const QColor accent = colorsOf(accented).accent;
        if (accented.color(QPalette::Active, QPalette::Text) != accent) {
            accented.setColor(QPalette::Text, accent);
            setPalette(accented);
        }
    }
    return isHandled;
}

int parseCount(const char* what, QString text, int most)
{
    static const QRegularExpression withCommas(R"(^\s*\d{1,3}(,\d{3})+\s*$)");
    if (text.contains(withCommas))
        text.remove(',');
    return parseWhole(what, text.toStdString(), 0, most);
}

} // namespace knightfall
