#pragma once

#include <QPointer>
#include <QWidget>

class QMainWindow;

namespace knightfall {

/// Gives one widget the whole screen in place of all else that a window shows, until `leave()`.
class FullScreen {
public:
    explicit FullScreen(QMainWindow& window) : m_window(window) {}

    [[nodiscard]] bool isOn() const { return !m_widget.isNull(); }
    /// Takes `widget` over. The keys of the window's menus go on working.
    void enter(QWidget* widget);
    void leave();
    /// The window's `saveGeometry()`. While the screen is filled, it is the one from before `enter()`.
    [[nodiscard]] QByteArray ordinaryGeometry() const;

private:
    QMainWindow& m_window;
    QPointer<QWidget> m_widget;
    QList<QWidget*> m_hidden;
    QByteArray m_geometry;
    Qt::WindowStates m_state;
};

} // namespace knightfall
