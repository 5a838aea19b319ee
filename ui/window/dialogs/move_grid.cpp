#include "ui/window/dialogs/move_grid.h"

#include "ui/paint/mark_painter.h"
#include "ui/text/tr.h"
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
    m_rings = std::max({m_rings, reach.rows, reach.columns});
    update();
}

void MoveGrid::addRing()
{
    m_rings = std::min(m_rings + 1, limits::leap);
    update();
}

Grid MoveGrid::grid() const
{
    return Grid::within(rect().adjusted(1, 1, 0, 0),
                        Region::between({-m_rings, -m_rings}, {m_rings, m_rings}), gridSide);
}

void MoveGrid::paintEvent(QPaintEvent* /*event*/)
{
    const Style style({}, devicePixelRatioF(), palette());
    const Weight total = totalWeight(m_moves);
    Weight heaviest = 1;
    for (const WeightedMove& move : m_moves)
        heaviest = std::max(heaviest, move.weight);

    QPainter painter(this);
    paintGrid(painter, grid(), style, [&](Square square) -> GridCell {
        const auto move = std::ranges::find(m_moves, square - Square(), &WeightedMove::offset);
        if (move == m_moves.end())
            return {style.colors().paper};
        return {style.heat(0.25 + 0.5 * static_cast<double>(move->weight) / static_cast<double>(heaviest)),
                square == Square() ? QString() : weightText(move->weight, total)};
    });
    paintPiece(painter, Piece::leaper(0, 1), rectOf({}).center(), rectOf({}).width() * 0.7, Qt::white);
    if (hasFocus())
        outlineSquare(painter, rectOf(m_cursor), style.colors().ink);
}

void MoveGrid::mousePressEvent(QMouseEvent* event)
{
    if (const auto square = grid().squareAt(event->position()); square && event->button() == Qt::LeftButton)
        emit toggled(*square - Square());
}

void MoveGrid::keyPressEvent(QKeyEvent* event)
{
    if (const auto step = arrowStep(event->key()))
        m_cursor = grid().region.nearestTo(Square() + m_cursor + *step) - Square();
    else if (event->key() == Qt::Key_Space)
        emit toggled(m_cursor);
    else
        QWidget::keyPressEvent(event);
    update();
}

} // namespace knightfall
