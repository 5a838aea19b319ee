#include "ui/window/check/verdict_map.h"

#include "ui/method/lesson_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace knightfall {

void VerdictMap::setMap(const std::optional<Verdict::Map>& map)
{
    m_map = map.value_or(Verdict::Map(1));
    QStringList wrong;
    for (const Square square : squaresOf(m_map.side())) {
        if (m_map[square].state == State::Wrong)
            wrong.push_back(placeName(square));
    }
    setAccessibleDescription(wrong.join(' '));
    setFixedHeight(std::min(30 + 56 * m_map.side(), 300));
    setVisible(map.has_value());
    update();
}

void VerdictMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Style style({}, devicePixelRatio(), palette());
    const Colors& colors = style.colors();
    const Grid grid = this->grid();
    const bool hasValues = grid.cell.width() >= 40;
    paintGrid(painter, grid, style, [&](Square square) -> GridCell {
        const Verdict::Entry& entry = m_map[square];
        if (entry.state == State::Untried)
            return {unwrittenColor(style)};
        const bool isCount = entry.got == std::round(entry.got) && std::abs(entry.got) < 1e6;
        const QString got =
            std::isnan(entry.got) ? tr("none") : QString::number(entry.got, 'g', isCount ? 6 : 3);
        return {entry.state == State::Wrong ? mix(colors.paper, colors.lost, 0.25)
                                            : mix(colors.paper, colors.onBoard, 0.1),
                hasValues ? got : QString()};
    });
    paintIndexes(painter, grid, style);
    for (const Square square : squaresOf(m_map.side())) {
        // Beside a value, the cross moves to a corner.
        const QRectF tile = grid.rect(square);
        if (m_map[square].state == State::Wrong)
            crossOutSquare(painter, hasValues ? QRectF(tile.topLeft(), tile.size() * 0.36) : tile,
                           colors.lost);
    }
}

bool VerdictMap::event(QEvent* event)
{
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    const std::optional<Square> square = help != nullptr ? grid().squareAt(help->pos()) : std::nullopt;
    if (!square || m_map[*square].state == State::Untried)
        return QWidget::event(event);
    const Verdict::Entry& entry = m_map[*square];
    QToolTip::showText(help->globalPos(),
                       tr("%1: expected %2, got %3")
                           .arg(placeName(*square), plainDecimal(entry.expected),
                                std::isnan(entry.got) ? tr("no number") : plainDecimal(entry.got)),
                       this, grid().rect(*square).toRect());
    return true;
}

Grid VerdictMap::grid() const
{
    const double length = std::min({width(), height(), 30 + 90 * m_map.side()}) - 2;
    return Grid::withIndexes({0, 0, length, length}, m_map.side());
}

} // namespace knightfall
