#pragma once

// The menu and the bar of a player, for Explore and Method alike.

#include "ui/window/state/player.h"
#include "ui/window/widgets/menu_pair.h"

#include <functional>

class QAction;
class QLayout;
class QSlider;
class QWidget;

namespace knightfall {

/// What the items of a player's menu say.
struct PlayerWords {
    QString next;
    QString previous;
    QString first;
    QString last;
    /// Gives the text for a speed in steps a second.
    std::function<QString(int)> speed;
};

/// Adds the items that play and step, with their keys. Only the speeds are listed. Returns the items that
/// have buttons: previous, play and next.
QList<QAction*> addPlayerItems(Menus menus, Player& player, const PlayerWords& words);

/// Names the slider, and has it follow the player and scrub it.
void connectSlider(QSlider* slider, Player& player, const QString& name);

/// A button for each action, with Play in the middle, and then `track`.
[[nodiscard]] QWidget* playerBar(const QList<QAction*>& actions, QLayout* track);

} // namespace knightfall
