#include "ui/window/chrome/key_router.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QKeyEvent>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>

namespace knightfall {
namespace {

bool isOneOf(const QKeyEvent& key, std::initializer_list<Qt::Key> keys)
{
    return std::ranges::count(keys, key.key()) > 0;
}

bool numberBoxGivesUp(const QKeyEvent& key)
{
    if (key.matches(QKeySequence::Paste)) {
        bool number = false;
        QApplication::clipboard()->text().toInt(&number);
        return !number;
    }
    // Its own Ctrl+E is "end of line" on some desktops.
    return isOneOf(key, {Qt::Key_Space, Qt::Key_Escape}) ||
           (key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z && !key.matches(QKeySequence::SelectAll) &&
            !key.matches(QKeySequence::Copy) && !key.matches(QKeySequence::Cut));
}

bool controlKeeps(const QObject* control, const QKeyEvent& key)
{
    if (qobject_cast<const QSpinBox*>(control) != nullptr)
        return isOneOf(key, {Qt::Key_Return, Qt::Key_Enter});
    if (qobject_cast<const QAbstractButton*>(control) != nullptr ||
        qobject_cast<const QComboBox*>(control) != nullptr)
        return key.key() == Qt::Key_Space;
    if (qobject_cast<const QTabBar*>(control) != nullptr)
        return isOneOf(key, {Qt::Key_Left, Qt::Key_Right}) && key.modifiers() == Qt::NoModifier;
    return qobject_cast<const QTableView*>(control) != nullptr &&
           isOneOf(key, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End});
}

} // namespace

KeyRouter::KeyRouter(QWidget* window) : QObject(window)
{
    const QList<QWidget*> widgets = window->findChildren<QWidget*>();
    for (QWidget* widget : widgets) {
        if (widget->focusPolicy() != Qt::NoFocus)
            widget->installEventFilter(this);
    }
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key == nullptr)
        return false;
    auto* numberBox = qobject_cast<QSpinBox*>(watched);
    if (event->type() == QEvent::KeyPress && numberBox != nullptr &&
        isOneOf(*key, {Qt::Key_Return, Qt::Key_Enter})) {
        numberBox->interpretText();
        emit numberEntered();
        return true;
    }
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    if (numberBox != nullptr && numberBoxGivesUp(*key)) {
        // What has been typed counts before the shortcut acts.
        numberBox->interpretText();
        event->ignore();
        return true;
    }
    if (!controlKeeps(watched, *key))
        return false;
    event->accept();
    return true;
}

} // namespace knightfall
