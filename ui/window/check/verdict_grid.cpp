#include "ui/window/check/verdict_grid.h"

#include "ui/method/lesson_text.h"
#include "ui/paint/lettering.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>

namespace knightfall {

namespace {

/// The grid's top left corner, which leaves room for the caption and the indexes.
constexpr QPoint gridCorner(22, 40);
/// In a smaller square, a value such as 0.003906 is hard to read.
constexpr int largestSquare = 68;
constexpr int tallestBoard = 280;

} // namespace

VerdictGrid::VerdictGrid(const QString& caption, Values shown) : m_shown(shown)
{
    setAccessibleName(caption);
}

void VerdictGrid::showValues(const std::optional<ComparedValues>& values, int powerOfEight)
{
    m_values = values.value_or(ComparedValues(1));
    m_powerOfEight = powerOfEight;
    QStringList wrong;
    forEachSquare(m_values.board(), [&](Square square) {
        if (m_values[square].state == State::Wrong)
            wrong.push_back(placeName(square));
    });
    setAccessibleDescription(wrong.join(' '));
    setFixedHeight(gridCorner.y() + 2 + std::min(largestSquare * m_values.board().rows, tallestBoard));
    setVisible(values.has_value());
    update();
}

bool VerdictGrid::hasWrongSquare() const
{
    return std::ranges::count(m_values.values(), State::Wrong, &ComparedValue::state) > 0;
}

GridCell VerdictGrid::cellOf(const ComparedValue& value, const Style& style) const
{
    const Colors& colors = style.colors();
    const double shown = m_shown == Values::Own ? value.got : value.expected;
    if (value.state == State::Unknown)
        return {unwrittenColor(style)};
    const QString text = std::isnan(shown) ? QString() : tableValueText(shown, m_powerOfEight);
    if (value.state == State::Wrong)
        return {m_shown == Values::Own ? mix(colors.paper, colors.lost, 0.25) : colors.lit, text};
    return {shown > 0 ? mix(colors.paper, colors.onBoard, 0.12) : colors.paper, text};
}

void VerdictGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Style style({}, devicePixelRatio(), palette());
    const Grid grid = this->grid();
    drawFitted(painter, {0, 4}, Qt::AlignTop, accessibleName(), style.colors().ink,
               textFont(TextSize::Note, QFont::Bold), width());
    paintGrid(painter, grid, style, [&](Square square) { return cellOf(m_values[square], style); },
              {.smallest = 8, .largest = 16});
    paintIndexes(painter, grid, style);
    forEachSquare(m_values.board(), [&](Square square) {
        // Beside a value, the cross moves to a corner.
        const QRectF tile = grid.rect(square);
        if (m_shown == Values::Own && m_values[square].state == State::Wrong)
            crossOutSquare(painter, grid.hasRoomForText() ? QRectF(tile.topLeft(), tile.size() * 0.36) : tile,
                           style.colors().lost);
    });
}

bool VerdictGrid::event(QEvent* event)
{
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    const std::optional<Square> square = help != nullptr ? grid().squareAt(help->pos()) : std::nullopt;
    if (!square || m_values[*square].state == State::Unknown)
        return QWidget::event(event);
    const ComparedValue& value = m_values[*square];
    QString tip = tr("%1: expected %2").arg(placeName(*square), plainDecimal(value.expected));
    if (m_shown == Values::Own)
        tip += tr(", got %1").arg(std::isnan(value.got) ? tr("no number") : plainDecimal(value.got));
    QToolTip::showText(help->globalPos(), tip, this, grid().rect(*square).toRect());
    return true;
}

Grid VerdictGrid::grid() const
{
    const Board board = m_values.board();
    const QSize room = size() - QSize(gridCorner.x() + 2, gridCorner.y() + 2);
    const double side = std::max(std::min(room.width() / board.columns, room.height() / board.rows), 1);
    return {board, gridCorner, {side, side}};
}

} // namespace knightfall
