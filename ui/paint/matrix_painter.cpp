#include "ui/paint/matrix_painter.h"

#include "ui/paint/lettering.h"
#include "ui/text/matrix_text.h"
#include "ui/text/tr.h"

#include <QPainter>

namespace knightfall {

Grid gridOf(const TransitionMatrix& matrix, const QRectF& area)
{
    const auto states = static_cast<int>(matrix.states.size());
    const QRectF room = area.marginsRemoved({52, 46, 14, 10});
    const double cell = std::clamp(std::min(room.width(), room.height()) / states, 1.0, 72.0);
    return {Board{states, states}, room.topLeft(),
            cell < 6 ? QSizeF(cell, cell) : QSizeF(qFloor(cell), qFloor(cell))};
}

void paintMatrix(QPainter& painter, const TransitionMatrix& matrix, const Picture& picture,
                 const Style& style, const QRectF& area)
{
    const Colors& colors = style.colors();
    const Grid grid = gridOf(matrix, area);
    const auto firstAbsorbing = static_cast<int>(matrix.firstAbsorbing);
    paintGrid(painter, grid, style,
              [&](Square entry) -> GridCell {
                  const mpq_class& chance = matrix.chanceAt(entry);
                  if (chance == 0)
                      return {colors.emptySquare};
                  const std::optional<Square> to = matrix.stateAt(entry.column);
                  const Fate fate = to ? picture.frame.rules->fate(*to) : Fate::Lost;
                  const double level = std::sqrt(chance.get_d());
                  return {fate == Fate::Continues ? QColor(style.heat(0.2 + 0.8 * level))
                                                  : style.taken(fate, level),
                          entryText(matrix, entry, picture.view.unit, 3, FractionRoom::MatrixEntry)};
              },
              {.smallest = 8, .largest = 16});

    const QRectF bounds = grid.bounds();
    painter.setFont(textFont(TextSize::Label, QFont::Bold));
    drawLabel(painter, {bounds.center().x(), bounds.top() - 26}, Qt::AlignHCenter, tr("to"), colors.ink);
    drawLabel(painter, {bounds.left() - 6, bounds.top() - 8}, Qt::AlignRight, tr("from"), colors.ink);
    // Where not every state has room for its name, only states that begin a row of the board are named.
    const int columns = picture.frame.board().rows > 1 ? picture.frame.board().columns : 1;
    const int stride = grid.cell.width() >= 24 ? 1 : qCeil(26 / grid.cell.width() / columns) * columns;
    for (int index = 0; index < grid.region.size.rows; index += stride) {
        const QString name = stateName(matrix, index, picture.names);
        const QPointF centre = grid.rect({index, index}).center();
        drawFitted(painter, {centre.x(), bounds.top() - 7}, Qt::AlignHCenter, name, colors.muted,
                   textFont(TextSize::Small), stride * grid.cell.width() - 2);
        drawFitted(painter, {bounds.left() - 6, centre.y()}, Qt::AlignRight | Qt::AlignVCenter, name,
                   colors.muted, textFont(TextSize::Small), bounds.left() - area.left() - 6);
    }
    if (firstAbsorbing < grid.region.size.rows) {
        const QPointF corner = grid.rect({firstAbsorbing, firstAbsorbing}).topLeft();
        painter.fillRect(QRectF(corner.x() - 1, bounds.top(), 1, bounds.height()), colors.ink);
        painter.fillRect(QRectF(bounds.left(), corner.y() - 1, bounds.width(), 1), colors.ink);
    }
}

} // namespace knightfall
