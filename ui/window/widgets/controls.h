#pragma once

// Buttons and check boxes, made the same way everywhere. They take the focus from
// the Tab key only, so that after a click the arrow keys and Space still belong to the walk.

#include "core/scenario/region.h"
#include "ui/window/widgets/look.h"

#include <QString>

#include <functional>
#include <optional>

class QAction;
class QCheckBox;
class QLayout;
class QToolButton;

namespace knightfall {

[[nodiscard]] QToolButton* actionButton(QAction* action, Look look = Look::Plain);
/// A button for each action, side by side.
[[nodiscard]] QLayout* buttonRow(const QList<QAction*>& actions);

/// A button for something that has no place in the menus.
[[nodiscard]] QToolButton* textButton(const QString& text, const QString& tip, std::function<void()> act);

/// A check box for a dialog. Unlike the other controls here, it takes the focus from a click too.
[[nodiscard]] QCheckBox* tickedBox(const QString& text, bool ticked);
[[nodiscard]] QCheckBox* checkBox(const QString& text, const QString& tip, std::function<void(bool)> set);

/// The step that an arrow key makes on a grid. Empty for any other key.
[[nodiscard]] std::optional<Offset> arrowStep(int key);

} // namespace knightfall
