#pragma once

// Text on widgets. Qt takes text for markup unless told otherwise, and a file's name or title may look like
// it.

#include <QLabel>
#include <QMessageBox>
#include <QPaintEvent>

#include <functional>

namespace knightfall {

/// A label that shows any text as it is. `name` identifies it; screen readers read its text.
[[nodiscard]] QLabel* plainLabel(const QString& name);

/// A plain label that wraps, and whose text can be selected.
[[nodiscard]] QLabel* paragraph(const QString& name);

/// One line whose text changes often. It never changes its size, and shrinks its font to fit instead.
class FittedLabel : public QLabel {
public:
    FittedLabel(const QString& name, const QFont& font);

    void setType(const QFont& font);

    /// `colorIn` is asked at each painting, so that the colour follows the theme.
    void setColor(std::function<QColor(const QPalette&)> colorIn);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont m_font;
    std::function<QColor(const QPalette&)> m_colorIn;
};

/// Sets the text, and hides the label while it is empty.
void showText(QLabel* label, const QString& text);

/// Shows `text` in bold, after a cross. `showAsPlain()` takes the label back to ordinary text.
void showAsProblem(QLabel* label, const QString& text);
void showAsPlain(QLabel* label, const QString& text);

/// Gives `label` the muted colour, through every change of theme. The palette's own placeholder colour is too
/// faint on most desktops.
QLabel* muted(QLabel* label);

/// Makes `label` bold, and `scale` times as large.
QLabel* emphasised(QLabel* label, double scale = 1);

[[nodiscard]] QString plainToolTip(const QString& text);

/// Asks in a box that blocks only `parent`'s window, and calls `answered` with the chosen button. The box is
/// returned, already open, so that its buttons can be renamed.
QMessageBox* ask(QWidget* parent, const QString& heading, const QString& question,
                 QMessageBox::StandardButtons buttons, QMessageBox::StandardButton suggested,
                 const std::function<void(int button)>& answered);

/// Warns of what quitting would lose, and calls `quit` if the user insists.
void confirmQuitting(QWidget* parent, const QString& warning, const std::function<void()>& quit);

/// Shows a problem in a box that blocks only `parent`'s window.
void showProblem(QWidget* parent, const QString& heading, const QString& message);

} // namespace knightfall
