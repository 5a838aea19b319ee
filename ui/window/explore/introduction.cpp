#include "ui/window/explore/introduction.h"

#include "ui/window/state/walk_view.h"

#include <QCoreApplication>
#include <QEvent>

namespace knightfall {

Introduction::Introduction(WalkView& view, QObject* parent) : QObject(parent)
{
    using namespace std::chrono_literals;
    connect(&m_timer, &QTimer::timeout, &view, [this, &view, last = view.move()] {
        view.seek(view.move() + 1, 900ms);
        if (view.move() >= last)
            stop();
    });
    view.seek(0);
    m_timer.start(1300ms);
    QCoreApplication::instance()->installEventFilter(this);
}

bool Introduction::eventFilter(QObject* /*watched*/, QEvent* event)
{
    for (const QEvent::Type input : {QEvent::MouseButtonPress, QEvent::ShortcutOverride, QEvent::KeyPress,
                                     QEvent::Wheel, QEvent::Drop, QEvent::FileOpen}) {
        if (event->type() == input)
            stop();
    }
    return false;
}

void Introduction::stop()
{
    m_timer.stop();
    deleteLater();
}

} // namespace knightfall
