#pragma once

// The menu and the bar of a player, for Explore and Method alike.

#include "ui/window/state/player.h"
#include "ui/window/widgets/track_slider.h"

#include <functional>

class QAction;
class QLayout;
class QMenu;

namespace knightfall {

/// What the items of a player's menu say.
struct PlayerWords {
    QString next;
    QString previous;
    QString first;
    QString last;
};

/// Adds the items that play and step, with their keys. Returns them in the order of their buttons: first,
/// previous, play, next and last.
QList<QAction*> addPlayerItems(QMenu* menu, Player& player, const PlayerWords& words);

/// A slider that follows the player, and scrubs it.
[[nodiscard]] TrackSlider* playerSlider(Player& player, const QString& name);

/// A list of the player's speeds. `textOf` words one.
[[nodiscard]] QWidget* speedBox(Player& player, const QString& name,
                                const std::function<QString(int)>& textOf);

/// A button for each action, with Play in the middle, and then the slider, `readout` and the speed.
[[nodiscard]] QWidget* playerBar(const QList<QAction*>& actions, QWidget* slider, QLayout* readout,
                                 QWidget* speed);

} // namespace knightfall
