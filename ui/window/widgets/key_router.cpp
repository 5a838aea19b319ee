#include "ui/window/widgets/key_router.h"

#include "ui/window/widgets/number_box.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QKeyEvent>
#include <QTabBar>
#include <QTableView>

namespace knightfall {
namespace {

bool isOneOf(const QKeyEvent& key, std::initializer_list<Qt::Key> keys)
{
    return std::ranges::count(keys, key.key()) > 0;
}

bool isShortcutIn(const QWidget& window, const QKeyEvent& key)
{
    const QList<QAction*> actions = window.findChildren<QAction*>();
    return std::ranges::any_of(actions, [&key](const QAction* action) {
        return action->isEnabled() && action->shortcuts().contains(QKeySequence(key.keyCombination()));
    });
}

bool numberBoxGivesUp(const QSpinBox& box, const QKeyEvent& key)
{
    if (key.matches(QKeySequence::Paste)) {
        bool number = false;
        QApplication::clipboard()->text().toInt(&number);
        return !number;
    }
    // A letter that does nothing else is a slip, and the box refuses the number with it.
    if (key.text().size() == 1 && key.text().at(0).isLetter() &&
        !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return isShortcutIn(*box.window(), key);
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
           isOneOf(key, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End,
                         Qt::Key_PageUp, Qt::Key_PageDown});
}

} // namespace

void KeyRouter::watch(const QWidget* part)
{
    const QList<QWidget*> widgets = part->findChildren<QWidget*>();
    for (QWidget* widget : widgets) {
        if (widget->focusPolicy() != Qt::NoFocus)
            widget->installEventFilter(this);
        if (const auto* box = qobject_cast<NumberBox*>(widget))
            connect(box, &NumberBox::refused, this, &KeyRouter::numberRefused, Qt::UniqueConnection);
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
    if (numberBox != nullptr && numberBoxGivesUp(*numberBox, *key)) {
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
