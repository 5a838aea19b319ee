#include "ui/paint/share_painter.h"

#include "ui/paint/lettering.h"

#include <QPainter>

namespace knightfall {
namespace {

constexpr double barHeight = 12;
constexpr double legendRow = 18;

QColor colorOf(Share::Kind kind, const Colors& colors)
{
    switch (kind) {
    case Share::Kind::Reached:
        return colors.reached;
    case Share::Kind::OnBoard:
        return colors.onBoard;
    case Share::Kind::LostThisMove:
        return colors.lost;
    case Share::Kind::LostBefore:
        break;
    }
    return colors.lostEarlier;
}

} // namespace

double sharesHeight(const std::vector<Share>& shares, int columns)
{
    const int rows = (static_cast<int>(shares.size()) + columns - 1) / columns;
    return shares.empty() ? 0 : barHeight + 5 + legendRow * rows;
}

void paintShares(QPainter& painter, const std::vector<Share>& shares, const Style& style, const QRectF& area,
                 int columns)
{
    const Colors& colors = style.colors();
    const double columnWidth = area.width() / columns;
    double left = area.left();
    for (int index = 0; const Share& share : shares) {
        const QColor color = colorOf(share.kind, colors);
        const double right = left + share.amount.value.toDouble() * area.width();
        painter.fillRect(QRectF(style.snapped(left), style.snapped(area.top()),
                                style.snapped(right) - style.snapped(left), barHeight),
                         color);
        left = right;

        const int row = index / columns;
        const QPointF entry(area.left() + columnWidth * (index++ % columns),
                            area.top() + barHeight + 5 + legendRow * (row + 0.5));
        painter.fillRect(QRectF(style.snapped(entry.x()), style.snapped(entry.y() - 5), 10, 10), color);
        drawFitted(painter, entry + QPointF(15, 0), Qt::AlignVCenter, share.text + ' ' + share.name,
                   colors.ink, textFont(TextSize::Label), columnWidth - 18);
    }
}

QColor answerColor(Ask ask, const Colors& colors)
{
    const QuestionKind& kind = kindOf(ask);
    if (kind.ending == Fate::Continues && !kind.isMean)
        return colors.onBoard;
    return kind.ending == Fate::Reached ? colors.reached : colors.ink;
}

} // namespace knightfall
