#include "ui/window/widgets/number_box.h"

#include "ui/text/number_text.h"
#include "ui/text/tr.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QValidator>

namespace knightfall {

NumberBox::NumberBox(const QString& name, int least, int most)
{
    setAccessibleName(name);
    setToolTip(name);
    setRange(least, most);
    setKeyboardTracking(false);
    setAlignment(Qt::AlignRight);
    setFixedWidth(QSpinBox::sizeHint().width());

    connect(lineEdit(), &QLineEdit::textEdited, this, [this] {
        m_beforeTyping = m_beforeTyping.value_or(value());
        emit typed();
    });
    connect(this, &QSpinBox::editingFinished, this, [this] { m_beforeTyping.reset(); });
}

QString NumberBox::problem() const
{
    if (!m_beforeTyping || hasAcceptableInput())
        return {};
    return tr("%1: '%2' is not a whole number from %3 to %4.")
        .arg(accessibleName(), cleanText().left(20), countText(minimum()), countText(maximum()));
}

QValidator::State NumberBox::validate(QString& text, int& position) const
{
    // Qt skips the mark for thousands wherever it stands, and so would read 2,5 as 25.
    static const QRegularExpression decimals(R"([.,](?!\d{3}(?!\d)))");
    const bool isWhole =
        !text.contains(decimals) && QSpinBox::validate(text, position) == QValidator::Acceptable;
    return isWhole ? QValidator::Acceptable : QValidator::Intermediate;
}

void NumberBox::fixup(QString& text) const
{
    const QString reason = problem();
    if (reason.isEmpty())
        return;
    // With keyboard tracking, the start of the text has been taken for the value already.
    text = textFromValue(keyboardTracking() ? m_beforeTyping.value_or(0) : value()) + suffix();
    emit refused(reason);
}

void NumberBox::keyPressEvent(QKeyEvent* event)
{
    const bool isRefused =
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !problem().isEmpty();
    QSpinBox::keyPressEvent(event);
    // Otherwise the key would go on to accept a dialog.
    if (isRefused)
        event->accept();
}

} // namespace knightfall
