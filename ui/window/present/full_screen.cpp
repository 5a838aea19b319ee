#include "ui/window/present/full_screen.h"

#include <QAction>
#include <QLayout>
#include <QMainWindow>
#include <QMenuBar>

namespace knightfall {
namespace {

/// The keys of a hidden menu bar do nothing, unless their actions are also those of a widget that is shown.
void lendItems(const QWidget& menu, QWidget& widget)
{
    const QList<QAction*> items = menu.actions();
    for (QAction* item : items) {
        if (item->menu() != nullptr)
            lendItems(*item->menu(), widget);
        else
            widget.addAction(item);
    }
}

} // namespace

void FullScreen::enter(QWidget* widget)
{
    m_widget = widget;
    m_geometry = m_window.saveGeometry();
    m_state = m_window.windowState();
    m_hidden = m_window.centralWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    m_hidden.push_back(m_window.menuBar());
    for (QWidget* part : std::as_const(m_hidden))
        part->hide();
    lendItems(*m_window.menuBar(), *widget);
    m_window.centralWidget()->layout()->addWidget(widget);
    widget->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    widget->show();
    widget->setFocus();
    m_window.setWindowState(m_state | Qt::WindowFullScreen);
}

void FullScreen::leave()
{
    if (!isOn())
        return;
    // Deleted later, since this may be called from the widget's own key handler.
    m_widget->hide();
    m_widget->setAccessibleName({});
    m_widget->deleteLater();
    m_widget.clear();
    m_window.setWindowState(m_state);
    for (QWidget* part : std::as_const(m_hidden))
        part->show();
}

QByteArray FullScreen::ordinaryGeometry() const
{
    return isOn() ? m_geometry : m_window.saveGeometry();
}

} // namespace knightfall
