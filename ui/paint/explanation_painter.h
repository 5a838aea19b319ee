#pragma once

#include "ui/paint/board_context.h"
#include "ui/paint/board_painter.h"
#include "ui/picture/explanation.h"

#include <QPainter>

namespace knightfall {

/// Where the squares of an explanation are drawn: on the board, or if its squares are too small for numbers,
/// in a magnified patch around the explained square.
class ExplanationStage {
public:
    ExplanationStage(const BoardContext& context, Square explained);

    [[nodiscard]] bool isMagnified() const { return m_reach != Offset(); }
    [[nodiscard]] double side() const { return m_side; }
    /// Nothing is drawn outside this.
    [[nodiscard]] QRectF bounds() const { return m_bounds; }
    [[nodiscard]] QRectF rect(Square square) const;
    /// The squares in the patch. Near an edge, some are off the board.
    [[nodiscard]] Region patch() const;

private:
    BoardContext m_context;
    Square m_explained;
    Offset m_reach;
    double m_side;
    QRectF m_bounds;
};

/// A board recedes behind an explanation that has arrows to show.
[[nodiscard]] inline BoardLook lookUnder(const std::optional<Explanation>& explanation)
{
    return explanation && !explanation->arrows.empty() ? BoardLook::Receded : BoardLook::Full;
}

/// Draws an explanation over a board painted with `lookUnder()`: its arrows, each term on its own square in
/// a dashed frame, and the explained square. `lit` is picked out.
void paintExplanation(QPainter& painter, const BoardContext& context, const Explanation& explanation,
                      std::optional<Square> lit = {});

/// Only marks which square is explained, over a board in full colour.
void paintOutline(QPainter& painter, const BoardContext& context, Square square);

} // namespace knightfall
