#include "ui/window/dialogs/move_grid.h"

#include "ui/paint/lettering.h"
#include "ui/paint/mark_painter.h"
#include "ui/text/wording.h"
#include "ui/window/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>

namespace knightfall {
namespace {

constexpr int gridSide = 238;

} // namespace

MoveGrid::MoveGrid()
{
    setAccessibleName(tr("Grid of moves"));
    setFixedSize(gridSide + 1, gridSide + 1);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void MoveGrid::showMoves(std::vector<WeightedMove> moves)
{
    m_moves = std::move(moves);
    const Offset reach = reachOf(m_moves);
    // It never shrinks, so that squares stay under the pointer while moves are taken away.
    m_rings = std::clamp(std::max(reach.rows, reach.columns) + 1, std::max(m_rings, 3), limits::leap);
    update();
}

QRectF MoveGrid::rectOf(Offset offset) const
{
    const double side = std::floor(1.0 * gridSide / squares().size.rows);
    return {(offset.columns + m_rings) * side, (offset.rows + m_rings) * side, side, side};
}

void MoveGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Style style({}, devicePixelRatioF(), palette());
    const Colors& colors = style.colors();
    painter.setPen(colors.rule);
    painter.setBrush(colors.paper);
    forEachSquare(squares(), [&](Square square) { painter.drawRect(rectOf(square - Square())); });
    const QRectF centre = rectOf({});
    const Weight total = totalWeight(m_moves);
    Weight heaviest = 1;
    for (const WeightedMove& move : m_moves)
        heaviest = std::max(heaviest, move.weight);
    for (const auto& [offset, weight] : m_moves) {
        const QColor fill =
            style.heat(0.25 + 0.5 * static_cast<double>(weight) / static_cast<double>(heaviest));
        const QRectF tile = rectOf(offset).adjusted(1, 1, 0, 0);
        painter.fillRect(tile, fill);
        if (offset != Offset() && tile.width() >= 24)
            drawFitted(painter, tile.center(), Qt::AlignCenter, weightText(weight, total), inkOn(fill),
                       figureFont(11), tile.width() - 2);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintPiece(painter, Piece::leaper(0, 1), centre.center(), centre.width() * 0.7, Qt::white);
    if (hasFocus()) {
        painter.setPen(QPen(colors.ink, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rectOf(m_cursor).adjusted(1, 1, 0, 0));
    }
}

void MoveGrid::mousePressEvent(QMouseEvent* event)
{
    const double side = rectOf({}).width();
    const Square square{static_cast<int>(event->position().y() / side) - m_rings,
                        static_cast<int>(event->position().x() / side) - m_rings};
    if (event->button() == Qt::LeftButton && squares().contains(square))
        emit toggled(square - Square());
}

void MoveGrid::keyPressEvent(QKeyEvent* event)
{
    if (const auto step = arrowStep(event->key()))
        m_cursor = squares().nearestTo(Square() + m_cursor + *step) - Square();
    else if (event->key() == Qt::Key_Space)
        emit toggled(m_cursor);
    else
        QWidget::keyPressEvent(event);
    update();
}

} // namespace knightfall
