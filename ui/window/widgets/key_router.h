#pragma once

#include <QObject>

class QWidget;

namespace knightfall {

/// Settles who gets a key that both the window's shortcuts and the focused control have a use for.
///
/// A control reached by Tab keeps the keys that work it. A number box gives up those that it has no use
/// for, such as Space and Undo.
class KeyRouter : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Watches every control that `part` has by now.
    void watch(const QWidget* part);

signals:
    /// Enter was pressed in a number box, so the keys can go back to the walk.
    void numberEntered();
    void numberRefused(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace knightfall
