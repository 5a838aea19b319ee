#include "ui/window/menus/actions.h"

#include "ui/render/text/tr.h"

namespace knightfall {

QAction* addItem(QMenu* menu, const QString& text, const QKeySequence& keys, std::function<void()> act)
{
    QAction* action = menu->addAction(text);
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, action, std::move(act));
    return action;
}

QAction* withButton(QAction* action, const QString& text, const QString& tip)
{
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setIconText(text);
    action->setToolTip(keys.isEmpty() ? tip : tr("%1 (%2)").arg(tip, keys));
    return action;
}

void addDirections(QMenu* menu, Qt::Modifier modifier, const std::function<void(int, int)>& act)
{
    addItem(menu, tr("&Up"), modifier | Qt::Key_Up, [act] { act(-1, 0); });
    addItem(menu, tr("&Down"), modifier | Qt::Key_Down, [act] { act(1, 0); });
    addItem(menu, tr("&Left"), modifier | Qt::Key_Left, [act] { act(0, -1); });
    addItem(menu, tr("&Right"), modifier | Qt::Key_Right, [act] { act(0, 1); });
}

} // namespace knightfall
