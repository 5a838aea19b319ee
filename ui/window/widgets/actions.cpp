#include "ui/window/widgets/actions.h"

#include "ui/text/tr.h"

namespace knightfall {
namespace {

void showOnPages(const QList<QAction*>& items, const Pages& pages, const std::function<bool(Page)>& isShownOn)
{
    for (QAction* item : items) {
        const auto follow = [item, &pages, isShownOn] { item->setVisible(isShownOn(pages.current())); };
        follow();
        QObject::connect(&pages, &Pages::changed, item, follow);
        if (item->menu() != nullptr)
            showOnPages(item->menu()->actions(), pages, isShownOn);
    }
}

} // namespace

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

QAction* withSymbol(QAction* action, Symbol symbol)
{
    const QString name = action->text().remove('&');
    action->setIcon(symbolIcon(symbol));
    return withButton(action, name, name);
}

void keepToPage(const QList<QAction*>& items, const Pages& pages, Page page)
{
    showOnPages(items, pages, [page](Page current) { return current == page; });
}

void keepOffPage(const QList<QAction*>& items, const Pages& pages, Page page)
{
    showOnPages(items, pages, [page](Page current) { return current != page; });
}

void addDirections(QMenu* menu, Qt::Modifier modifier, const std::function<void(int, int)>& act)
{
    addItem(menu, tr("&Up"), modifier | Qt::Key_Up, [act] { act(-1, 0); });
    addItem(menu, tr("&Down"), modifier | Qt::Key_Down, [act] { act(1, 0); });
    addItem(menu, tr("&Left"), modifier | Qt::Key_Left, [act] { act(0, -1); });
    addItem(menu, tr("&Right"), modifier | Qt::Key_Right, [act] { act(0, 1); });
}

} // namespace knightfall
