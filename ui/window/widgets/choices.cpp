#include "ui/window/widgets/choices.h"

#include "ui/paint/lettering.h"
#include "ui/paint/style.h"
#include "ui/window/widgets/look.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QStyleOptionComboBox>
#include <QStyledItemDelegate>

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

/// Draws an open list in the application's font, with each choice's meaning after it if there is one.
class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->font = QApplication::font();
        if (const QString meaning = index.data(Qt::AccessibleDescriptionRole).toString(); !meaning.isEmpty())
            option->text += ": " + meaning;
        option->text.prepend("  ");
    }
};

} // namespace

FittedList::FittedList(const QString& name)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setMaxVisibleItems(16);
    setItemDelegate(new ChoiceDelegate(this));
    view()->installEventFilter(new ClosingKeyKeeper(this));
}

bool FittedList::event(QEvent* event)
{
    // On Linux, Qt gives a screen reader the chosen entry as a list's name. Only a label beside it can name
    // it.
    if (event->type() == QEvent::ParentChange && parentWidget() != nullptr) {
        delete m_label;
        m_label = new QLabel(accessibleName(), parentWidget());
        m_label->setBuddy(this);
        m_label->hide();
    }
    return QComboBox::event(event);
}

void FittedList::showPopup()
{
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + spacing::wide);
    QComboBox::showPopup();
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

WordList::WordList(const QString& name) : FittedList(name)
{
    withLook(this, Look::Word);
    connect(this, &QComboBox::currentIndexChanged, this, &WordList::updateGeometry);
}

void WordList::explainLast(const QString& meaning)
{
    setItemData(count() - 1, meaning, Qt::AccessibleDescriptionRole);
}

QSize WordList::sizeHint() const
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    return style()->sizeFromContents(QStyle::CT_ComboBox, &option, fontMetrics().size(0, currentText()),
                                     this);
}

Tabs::Tabs(const QString& name)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setExpanding(false);
    setUsesScrollButtons(false);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

} // namespace knightfall
