#pragma once

#include "ui/paint/board_context.h"
#include "ui/picture/axis.h"

#include <QPainter>

namespace knightfall {

/// Whether the squares in view are few and large enough to be drawn one by one.
[[nodiscard]] bool drawsEachSquare(const BoardGeometry& geometry);

/// Fills the squares: the heatmap, holes and goals.
///
/// Up to 68×68 visible squares are rectangles, and more are one scaled image. Squares too small to
/// draw are taken in even blocks that show their largest value: a knight is on every second square only, so
/// plain sampling would give moiré or an empty board.
class SquarePainter {
public:
    explicit SquarePainter(const BoardContext& context);

    void paint(QPainter& painter) const;

    /// The colour behind the label of a square on the board or in its gutter.
    [[nodiscard]] QColor fill(Square square) const;

private:
    [[nodiscard]] QColor fillBetweenMoves(Square square) const;
    [[nodiscard]] QColor finalFill(Square square) const;
    [[nodiscard]] QRgb heat(double share) const;

    [[nodiscard]] QColor takenFill(Square square, Fate fate, Real amount) const;

    void paintRectangles(QPainter& painter) const;
    void paintImage(QPainter& painter) const;
    void paintMarks(QPainter& painter, const std::set<Square>& squares, SquareKind kind) const;

    BoardContext m_context;
    Axis::Placer m_placer;
    /// The side of a block, in squares.
    int m_block = 1;
};

} // namespace knightfall
