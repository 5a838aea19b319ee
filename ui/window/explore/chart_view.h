#pragma once

#include <QAction>
#include <QWidget>

namespace knightfall {

class Experiments;
class Player;
class WalkView;

/// Makes the row above the chart. It has a list of what the chart can run over, a button that stops an
/// unfinished curve, and a button for `logarithmic`.
[[nodiscard]] QLayout* chartChoice(WalkView& view, QAction* logarithmic);

/// The chart on screen. Dragging in it chooses the move. It hides while there is nothing to chart.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView(const WalkView& view, Player& player, const Experiments& experiments);

    [[nodiscard]] QRectF chartArea() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const WalkView& m_view;
    Player& m_player;
    const Experiments& m_experiments;
};

} // namespace knightfall
