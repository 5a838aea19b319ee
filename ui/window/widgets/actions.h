#pragma once

// Helpers for filling menus, and keeping their items in step with a model.

#include "core/frames/outcome.h"
#include "ui/window/state/pages.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/icons.h"

#include <QAction>
#include <QActionGroup>
#include <QMenu>

#include <functional>
#include <vector>

namespace knightfall {

QAction* addItem(QMenu* menu, const QString& text, const QKeySequence& keys, std::function<void()> act);

/// Gives the action the short text and the tip that its button shows. The tip also names its key.
QAction* withButton(QAction* action, const QString& text, const QString& tip);

/// Gives the action a symbol, and its name as the tip, for a button that shows no words.
QAction* withSymbol(QAction* action, Symbol symbol);

/// Hides the items, and turns their keys off, on every other page. For a submenu, that is all that it holds.
void keepToPage(const QList<QAction*>& items, const Pages& pages, Page page);
/// Hides the items, and turns their keys off, on `page` alone.
void keepOffPage(const QList<QAction*>& items, const Pages& pages, Page page);

/// A signal of the model that an item follows.
template <typename Model>
struct Watched {
    const Model* model;
    void (Model::*changed)();
};

/// An item that is ticked while `isOn()`.
template <typename Model>
QAction* addToggle(QMenu* menu, const QString& text, const QKeySequence& keys, Watched<Model> watched,
                   const std::function<bool()>& isOn, std::function<void()> act)
{
    QAction* action = addItem(menu, text, keys, std::move(act));
    action->setCheckable(true);
    action->setChecked(isOn());
    QObject::connect(watched.model, watched.changed, action, [action, isOn] { action->setChecked(isOn()); });
    return action;
}

/// Adds an item for each choice. The one whose value is `get()` is ticked, and choosing one calls `set`.
template <typename Value, typename Model, typename Get, typename Set>
QList<QAction*> addChoices(QMenu* menu, const std::vector<Choice<Value>>& choices, Watched<Model> watched,
                           Get get, Set set)
{
    auto* group = new QActionGroup(menu);
    for (const Choice<Value>& choice : choices) {
        const Value value = choice.value;
        group->addAction(addToggle(
            menu, choice.text, choice.keys, watched, [get, value] { return get() == value; },
            [set, value] { set(value); }));
    }
    return group->actions();
}

/// Adds Up, Down, Left and Right, on the arrow keys with `modifier`.
void addDirections(QMenu* menu, Qt::Modifier modifier, const std::function<void(int rows, int columns)>& act);

} // namespace knightfall
