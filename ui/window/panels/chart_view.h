#pragma once

#include <QWidget>

namespace knightfall {

class Experiments;
class Player;

/// The chart on screen. Dragging in it scrubs.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView(Player& player, const Experiments& experiments, QAction* logarithmic,
              QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF chartArea() const;

    Player& m_player;
    const Experiments& m_experiments;
};

} // namespace knightfall
