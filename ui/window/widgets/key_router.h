#pragma once

#include <QObject>

class QWidget;

namespace knightfall {

/// Settles who gets a key that both the window's shortcuts and the focused control have a use for.
///
/// A control reached by Tab keeps the keys that work it. A word box gives up the window's
/// commands, such as Undo.
class KeyRouter : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Watches every control that `part` has by now.
    void watch(const QWidget* part);

signals:
    /// Enter or Esc was pressed in a word box, so the keys can go back to the walk.
    void typingEnded();
    void wordRefused(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace knightfall
