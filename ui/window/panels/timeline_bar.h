#pragma once

#include <QWidget>

namespace knightfall {

class Actions;
struct Session;

/// The transport buttons, the slider, the shown move and the speed.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    TimelineBar(Session& session, const Actions& actions, QWidget* parent = nullptr);
};

} // namespace knightfall
