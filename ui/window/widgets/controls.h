#pragma once

// The window's small controls, made the same way everywhere. Buttons, tabs and lists take the focus from
// the Tab key only, so that after a click the arrow keys and Space still belong to the walk.

#include "core/scenario/region.h"

#include <QIcon>
#include <QString>

#include <functional>
#include <optional>

class QAction;
class QCheckBox;
class QComboBox;
class QLayout;
class QTabBar;
class QToolButton;
class QVBoxLayout;
class QWidget;

namespace knightfall {

[[nodiscard]] QComboBox* choiceBox(const QString& name);

/// Only a button with a familiar symbol can be flat. One with words would then look like a label.
enum class Relief { Flat, Raised };
[[nodiscard]] QToolButton* actionButton(QAction* action, Relief relief = Relief::Raised);

[[nodiscard]] QToolButton* stepButton(QAction* action);
/// It keeps its width when Play turns into Pause.
[[nodiscard]] QToolButton* playButton(QAction* action);

/// Buttons side by side, of which one is pressed.
[[nodiscard]] QLayout* buttonRow(const QList<QAction*>& actions);

/// A button for something that has no place in the menus.
[[nodiscard]] QToolButton* textButton(const QString& text, const QString& tip, std::function<void()> act);

/// For a dialog, where a click may take the focus.
[[nodiscard]] QCheckBox* tickedBox(const QString& text, bool ticked);
[[nodiscard]] QCheckBox* checkBox(const QString& text, const QString& tip, std::function<void(bool)> set);

/// The step that an arrow key makes on a grid. Empty for any other key.
[[nodiscard]] std::optional<Offset> arrowStep(int key);

[[nodiscard]] QTabBar* flatTabs(const QString& name);

/// Gives `owner` a layout from top to bottom, with no margins or gaps.
QVBoxLayout* bareColumn(QWidget* owner);

/// A thin line between two parts of the window.
[[nodiscard]] QWidget* divider(Qt::Orientation orientation);

[[nodiscard]] QIcon programIcon();

enum class Symbol { First, Previous, Play, Pause, Next, Last, FarBack, FarOn, Start, Hole, Trap, Goal };

/// Drawn in the palette's colours, at any size.
[[nodiscard]] QIcon symbolIcon(Symbol symbol);

} // namespace knightfall
