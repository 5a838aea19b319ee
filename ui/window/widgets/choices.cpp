#include "ui/window/widgets/choices.h"

#include "ui/paint/lettering.h"
#include "ui/paint/style.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyleOptionComboBox>
#include <Qt>

namespace knightfall {
namespace {

/// Qt closes an open list on Enter or Esc, and then lets the key go on to the window's shortcuts.
class ClosingKeyKeeper : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (key != nullptr && event->type() == QEvent::ShortcutOverride &&
            (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter || key->key() == Qt::Key_Escape))
            event->accept();
        return false;
    }
};

} // namespace

FittedList::FittedList(const QString& name)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setMaxVisibleItems(16);
    view()->installEventFilter(new ClosingKeyKeeper(this));
}

void FittedList::paintEvent(QPaintEvent* event)
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect field =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    const int room = field.width() - 2;
    if (fontMetrics().horizontalAdvance(currentText()) <= room) {
        QComboBox::paintEvent(event);
        return;
    }
    QPainter painter(this);
    style()->drawComplexControl(QStyle::CC_ComboBox, &option, &painter, this);
    QFont fitted = font();
    fitted.setPixelSize(fontInfo().pixelSize());
    drawFitted(painter, QPointF(field.left() + 1, height() / 2.0), Qt::AlignVCenter, currentText(),
               palette().color(QPalette::ButtonText), fitted, room);
}

FlatTabs::FlatTabs(const QString& name)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setExpanding(false);
    setUsesScrollButtons(false);
}

QSize FlatTabs::tabSizeHint(int index) const
{
    return {fontMetrics().horizontalAdvance(tabText(index)) + 20,
            std::min(fontMetrics().height() + 14, maximumHeight())};
}

void FlatTabs::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (int index = 0; index < count(); ++index) {
        const QRect tab = tabRect(index);
        const bool chosen = index == currentIndex();
        painter.setPen(chosen ? palette().color(QPalette::Text) : colorsOf(palette()).muted);
        painter.drawText(tab, Qt::AlignCenter, tabText(index));
        if (chosen)
            painter.fillRect(tab.adjusted(8, tab.height() - 2, -8, 0),
                             palette().color(QPalette::Active, QPalette::Highlight));
        if (chosen && hasFocus())
            painter.drawRect(tab.adjusted(2, 2, -3, -5));
    }
}

} // namespace knightfall
