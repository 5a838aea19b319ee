#pragma once

#include "core/scenario/moves.h"
#include "ui/paint/grid_painter.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QWidget>

namespace knightfall {

/// The squares around a piece, on which its moves are turned on and off by a click, or by the arrow keys and
/// Space. It always has a ring more than the moves need, as far as moves may go.
class MoveGrid : public QWidget {
    Q_OBJECT

public:
    MoveGrid();

    void showMoves(std::vector<WeightedMove> moves);
    [[nodiscard]] QRectF rectOf(Offset offset) const { return grid().rect(Square() + offset); }

signals:
    void toggled(knightfall::Offset offset);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Grid grid() const;

    std::vector<WeightedMove> m_moves;
    int m_rings = 2;
    Offset m_cursor;
};

} // namespace knightfall
