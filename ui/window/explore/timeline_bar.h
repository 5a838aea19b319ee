#pragma once

#include <QWidget>

namespace knightfall {

class Player;
struct TransportActions;

/// The transport buttons, the slider, the shown move and the speed.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    TimelineBar(Player& player, const TransportActions& actions, QWidget* parent = nullptr);
};

} // namespace knightfall
