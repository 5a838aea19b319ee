#include "ui/window/widgets/key_router.h"
#include "ui/window/widgets/word_box.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QTabBar>
#include <QTableView>

namespace knightfall {
namespace {

bool isOneOf(const QKeyEvent& key, std::initializer_list<Qt::Key> keys)
{
    return std::ranges::count(keys, key.key()) > 0;
}

bool endsTyping(const QKeyEvent& key)
{
    return isOneOf(key, {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape});
}

bool wordBoxGivesUp(const QKeyEvent& key)
{
    // Anything longer than a word is a test case or a text board.
    static const QRegularExpression word(R"(^\s*[\w-]+(\s*[,×]\s*[\w-]+)?\s*$)");
    if (key.matches(QKeySequence::Paste))
        return !QApplication::clipboard()->text().contains(word);
    // A line edit's own Ctrl+E is "end of line" on some desktops.
    const bool isLetter = key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z;
    return key.modifiers().testFlag(Qt::ControlModifier) && isLetter &&
           !key.matches(QKeySequence::SelectAll) && !key.matches(QKeySequence::Copy) &&
           !key.matches(QKeySequence::Cut);
}

bool controlKeeps(const QObject* control, const QKeyEvent& key)
{
    if (qobject_cast<const WordBox*>(control) != nullptr)
        return endsTyping(key);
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
        if (const auto* box = qobject_cast<WordBox*>(widget))
            connect(box, &WordBox::refused, this, &KeyRouter::wordRefused, Qt::UniqueConnection);
    }
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key == nullptr)
        return false;
    auto* box = qobject_cast<WordBox*>(watched);
    if (event->type() == QEvent::KeyPress && box != nullptr && endsTyping(*key)) {
        if (key->key() == Qt::Key_Escape)
            box->cancelTyping();
        box->finishTyping();
        emit typingEnded();
        return true;
    }
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    if (box != nullptr && wordBoxGivesUp(*key)) {
        // What has been typed counts before the shortcut acts.
        box->finishTyping();
        event->ignore();
        return true;
    }
    if (!controlKeeps(watched, *key))
        return false;
    event->accept();
    return true;
}

} // namespace knightfall
