#pragma once

#include <QWidget>

namespace knightfall {

class Experiments;
class Player;

/// The chart on screen. Dragging in it scrubs. It hides while there is nothing to chart.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView(Player& player, const Experiments& experiments, QAction* logarithmic,
              QWidget* parent = nullptr);

    [[nodiscard]] QRectF chartArea() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Player& m_player;
    const Experiments& m_experiments;
};

} // namespace knightfall
