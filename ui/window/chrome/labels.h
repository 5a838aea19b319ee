#pragma once

// Text on widgets. Qt takes text for markup unless told otherwise, and a file's name or title may look like
// it.

#include "ui/render/text/tr.h"

class QLabel;
class QWidget;

namespace knightfall {

/// A label that shows any text as it is. `name` identifies it; screen readers read its text.
[[nodiscard]] QLabel* plainLabel(const QString& name, QWidget* parent = nullptr);

/// The same, for a paragraph that wraps and can be selected.
[[nodiscard]] QLabel* paragraph(const QString& name);

/// Gives `label` the palette's quieter text colour.
QLabel* muted(QLabel* label);

/// Makes `label` bold, and `scale` times as large.
QLabel* emphasised(QLabel* label, double scale = 1);

[[nodiscard]] QString plainToolTip(const QString& text);

/// Shows a problem in a box that blocks only `parent`'s window.
void showProblem(QWidget* parent, const QString& heading, const QString& message);

} // namespace knightfall
