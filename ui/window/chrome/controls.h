#pragma once

// The window's small controls, made the same way everywhere. Buttons, tabs and lists take the focus from
// the Tab key only, so that after a click the arrow keys and Space still belong to the walk.

#include <QIcon>
#include <QString>

class QAction;
class QComboBox;
class QLayout;
class QSpinBox;
class QTabBar;
class QToolButton;
class QWidget;

namespace knightfall {

/// Reports a typed number only when it is finished, so that `25` does not pass through `2`.
[[nodiscard]] QSpinBox* numberBox(const QString& name, int least, int most);

/// Sets range and value without a signal, and without disturbing what is being typed if neither changes.
void showNumber(QSpinBox* box, int value, int most, int least = 0);

[[nodiscard]] QComboBox* choiceBox(const QString& name);

/// Only a button with a familiar symbol can be flat. One with words would then look like a label.
enum class Relief { Flat, Raised };
[[nodiscard]] QToolButton* actionButton(QAction* action, Relief relief = Relief::Raised);

/// Buttons side by side, of which one is pressed.
[[nodiscard]] QLayout* buttonRow(const QList<QAction*>& actions);

[[nodiscard]] QTabBar* flatTabs(const QString& name);

/// A thin line between two parts of the window.
[[nodiscard]] QWidget* divider(Qt::Orientation orientation);

[[nodiscard]] QIcon programIcon();

enum class Symbol { First, Previous, Play, Pause, Next, Last, Start, Hole, Goal };

/// Drawn in the palette's colours, at any size.
[[nodiscard]] QIcon symbolIcon(Symbol symbol);

} // namespace knightfall
