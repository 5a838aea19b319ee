#pragma once

#include "core/scenario/moves.h"
#include "ui/paint/grid_painter.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QWidget>

namespace knightfall {

/// The squares around a piece, on which its moves are turned on and off by a click, or by the arrow keys and
/// Space. A click never changes its size, so that the squares stay under the pointer.
class MoveGrid : public QWidget {
    Q_OBJECT

public:
    MoveGrid();

    void showMoves(std::vector<WeightedMove> moves);
    /// Makes room for longer moves, as far as moves may go.
    void addRing();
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
    int m_rings = 3;
    Offset m_cursor;
};

} // namespace knightfall
